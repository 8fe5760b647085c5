import { LEVELS, type Level } from '@puzzles/grid';
import type { Deducer } from '../deduce';
import { shortestWhatIf } from '../techniques/what-if';

/** A point at which the lower levels run out, so that a solver needs the puzzle's own. */
export interface Hurdle {
  /** A cell that the step fills. */
  cell: number;
  /** For a what-if, the length of its chain, exactly as `nextStep` will give it. */
  links?: number;
}

/** The hurdles on the way from the board's position to `solution`, for a level above easy that gets there. */
export function findHurdles(deducer: Deducer, solution: Uint8Array, level: Level): Hurdle[] {
  const { board } = deducer;
  const below = LEVELS[LEVELS.indexOf(level) - 1];
  const hurdles: Hurdle[] = [];
  for (let start = 0; deducer.runLines(below, start) && !board.isFull();) {
    start = board.filled;
    for (let line = 0; line < board.lineCount && board.filled === start; line++) {
      deducer.finishLine(line, level);
    }
    const whatIf = board.filled === start ? shortestWhatIf(board, solution) : null;
    if (whatIf) board.place(whatIf.place[0].cell, whatIf.place[0].value);
    if (board.filled === start) throw new Error(`Digging left a puzzle that is not ${level}.`);
    hurdles.push({ cell: board.trail[start], links: whatIf?.chain.length });
  }
  return hurdles;
}

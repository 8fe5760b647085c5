import { LEVELS, type Level } from '@puzzles/grid';
import type { Deducer } from '../deduce';
import { shortestWhatIf } from '../techniques/what-if';

/** Where a solver needs the techniques of a puzzle's own level. */
export interface Hurdles {
  /** How often the levels below run out. */
  count: number;
  /** The length of each what-if chain, exactly as the hints will give it. */
  chains: number[];
}

/** Solves the board, which `level` can finish, using that level only when the ones below are stuck. */
export function findHurdles(deducer: Deducer, solution: Uint8Array, level: Level): Hurdles {
  const { board } = deducer;
  const below = LEVELS[LEVELS.indexOf(level) - 1];
  const hurdles: Hurdles = { count: 0, chains: [] };
  for (let start = 0; deducer.runLines(below, start) && !board.isFull(); hurdles.count++) {
    start = board.filled;
    for (let line = 0; line < board.lineCount && board.filled === start; line++)
      deducer.finishLine(line, level);
    if (board.filled > start) continue;
    const step = shortestWhatIf(board, solution);
    if (!step) throw new Error('Digging left a puzzle that its level cannot finish.');
    hurdles.chains.push(step.chain.length);
    board.place(step.place[0].cell, step.place[0].value);
  }
  return hurdles;
}

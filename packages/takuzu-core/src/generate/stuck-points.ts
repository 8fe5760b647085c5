import type { Level } from '@puzzles/grid';
import { levelBelow, type StuckPoint } from '@puzzles/grid/internal';
import type { Deducer } from '../deduce';
import { suppositions } from '../steps/what-if';
import { techniquesUpTo } from '../techniques';

/** The stuck points from the board's position to `solution`. `level` is above easy, and finishes the board. */
export function findStuckPoints(deducer: Deducer, solution: Uint8Array, level: Level): StuckPoint[] {
  const { board } = deducer;
  const allowed = techniquesUpTo(level);
  const below = techniquesUpTo(levelBelow(level));
  const points: StuckPoint[] = [];
  deducer.run(below);
  for (let start = board.filledCount; deducer.runLines(below, start) && !board.isFull();) {
    start = board.filledCount;
    for (let line = 0; line < board.lineCount && board.filledCount === start; line++) {
      deducer.deduceLine(line, allowed);
    }
    const whatIf =
      board.filledCount === start
        ? allowed.whatIf?.describeShortest(board, suppositions(board, solution))
        : null;
    if (whatIf) board.place(whatIf.place[0].cell, whatIf.place[0].value);
    if (board.filledCount === start) throw new Error(`The chosen givens do not make the puzzle ${level}.`);
    points.push({ cell: board.trail[start], links: whatIf?.chain.length });
  }
  return points;
}

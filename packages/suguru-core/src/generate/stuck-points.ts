import type { Level } from '@puzzles/grid';
import { levelBelow, type StuckPoint } from '@puzzles/grid/internal';
import type { Deducer } from '../deduce';
import { techniquesUpTo } from '../techniques';

/** How the level gets past a position in which the lower levels are stuck. The board is left as it was. */
function stuckPointAt(deducer: Deducer, solution: readonly number[], level: Level): StuckPoint {
  const { board } = deducer;
  const { eliminations, whatIf } = techniquesUpTo(level);
  const start = board.filledCount;
  board.checkpoint();
  deducer.deduce(eliminations, start + 1);
  const placed = board.filledCount > start;
  board.rollBack();
  if (placed) return { cell: board.trail[start] };
  const step = whatIf?.describeShortest(board, solution);
  if (step) return { cell: step.suppose.cell, links: step.chain.length };
  throw new Error(`The chosen givens do not make the puzzle ${level}.`);
}

/** The stuck points from `givens` to `solution`. `level` is above easy, and finishes the board. */
export function findStuckPoints(
  deducer: Deducer,
  solution: readonly number[],
  givens: readonly number[],
  level: Level,
): StuckPoint[] {
  const { board } = deducer;
  const below = techniquesUpTo(levelBelow(level)).eliminations;
  const points: StuckPoint[] = [];
  board.checkpoint();
  deducer.give(givens, solution, below);
  while (!board.isFull()) {
    const point = stuckPointAt(deducer, solution, level);
    points.push(point);
    deducer.give([point.cell], solution, below);
  }
  board.rollBack();
  return points;
}

import type { Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import type { Placement } from '../step';
import { techniquesUpTo } from '../techniques';

/** The digit of the solution from which most others follow, for a board on which no technique finds any. */
export function bestReveal(board: Bitboard, solution: readonly number[]): Placement {
  const deducer = new Deducer(board);
  const { eliminations } = techniquesUpTo('expert');
  let best = { cell: 0, filled: 0 };
  for (const cell of board.emptyCells()) {
    board.checkpoint();
    deducer.give([cell], solution, eliminations);
    if (board.filledCount > best.filled) best = { cell, filled: board.filledCount };
    board.rollBack();
  }
  return { cell: best.cell, value: solution[best.cell] };
}

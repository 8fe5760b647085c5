import type { Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import type { Piece } from '../puzzle';
import type { Placement } from '../step';
import { techniquesUpTo } from '../techniques';

/** The piece of the solution from which most others follow, for a board on which no technique finds any. */
export function bestReveal(board: Bitboard, solution: ArrayLike<number>): Placement {
  const deducer = new Deducer(board);
  const start = board.filledCount;
  let best = { cell: 0, filled: 0 };
  for (const cell of board.emptyCells()) {
    board.place(cell, solution[cell] as Piece);
    deducer.runLines(techniquesUpTo('expert'), start);
    if (board.filledCount > best.filled) best = { cell, filled: board.filledCount };
    board.undoTo(start);
  }
  return { cell: best.cell, value: solution[best.cell] as Piece };
}

// Decides which of a player's notes a hint may rely on. Some players note every candidate and strike those
// that they rule out. Others note only a few, and what those leave out says nothing.
import { boardAt, type Bitboard, type DigitMask } from '../bitboard';
import type { Grid, Puzzle } from '../puzzle';
import type { Placement } from '../step';
import { eliminationIds } from '../techniques';
import { stepsOf } from './find';

/** Whether a cell has notes, and they leave out this digit. */
export function isLeftOut(notes: readonly DigitMask[], { cell, value }: Placement): boolean {
  return notes[cell] !== 0 && (notes[cell] & (1 << value)) === 0;
}

/**
 * The board of a grid with no mistake, less what the trusted notes leave out. A cell's notes are trusted if
 * everything that they leave out is ruled out by the grid, by an elimination, or is among `proved`.
 */
export function boardWithTrustedNotes(
  puzzle: Puzzle,
  grid: Grid,
  notes: readonly DigitMask[],
  proved: readonly Placement[],
): Bitboard {
  const board = boardAt(puzzle, { grid }) as Bitboard;
  const leavesOutMore = (cell: number): boolean =>
    notes[cell] !== 0 && (board.candidates[cell] & ~notes[cell]) !== 0;
  const cells = board.emptyCells().filter(leavesOutMore);
  board.checkpoint();
  for (let struck = proved; cells.some(leavesOutMore);) {
    for (const { cell, value } of struck) board.strike(cell, 1 << value);
    struck = eliminationIds()
      .flatMap((id) => stepsOf(board, id))
      .flatMap(({ eliminate }) => eliminate.filter((candidate) => isLeftOut(notes, candidate)));
    if (struck.length === 0) break;
  }
  const trusted = cells.filter((cell) => !leavesOutMore(cell));
  board.rollBack();
  for (const cell of trusted) board.strike(cell, ~notes[cell]);
  return board;
}

// Decides which of a player's notes a hint may rely on. Some players note every candidate and strike those
// that they rule out. Others note only a few, and what those leave out says nothing.
import { boardAt, digitsOf, type Bitboard, type DigitMask } from '../bitboard';
import { Deducer } from '../deduce';
import type { Grid, Puzzle } from '../puzzle';
import type { Placement } from '../step';
import { eliminationIds } from '../techniques';
import { isRefuted } from './deep-what-if';
import { stepsOf } from './find';

/** Whether a cell has notes, and they leave out this digit. */
export function isLeftOut(notes: readonly DigitMask[], { cell, value }: Placement): boolean {
  return notes[cell] !== 0 && (notes[cell] & (1 << value)) === 0;
}

/**
 * The board of a grid with no mistake, less what the trusted notes leave out. A cell's notes are trusted if
 * everything that they leave out is ruled out by the grid or an elimination, or with `deep` by a deep what-if.
 */
export function boardWithTrustedNotes(
  puzzle: Puzzle,
  grid: Grid,
  notes: readonly DigitMask[],
  deep: boolean,
): Bitboard {
  const board = boardAt(puzzle, { grid }) as Bitboard;
  const leavesOutMore = (cell: number): boolean =>
    notes[cell] !== 0 && (board.candidates[cell] & ~notes[cell]) !== 0;
  const cells = board.emptyCells().filter(leavesOutMore);
  board.checkpoint();
  while (cells.some(leavesOutMore)) {
    let struck = eliminationIds()
      .flatMap((id) => stepsOf(board, id))
      .flatMap(({ eliminate }) => eliminate.filter((candidate) => isLeftOut(notes, candidate)));
    if (deep && struck.length === 0) {
      const deducer = new Deducer(board);
      struck = cells
        .flatMap((cell) => digitsOf(board.candidates[cell] & ~notes[cell]).map((value) => ({ cell, value })))
        .filter((candidate) => isRefuted(deducer, candidate));
    }
    if (struck.length === 0) break;
    for (const { cell, value } of struck) board.strike(cell, 1 << value);
  }
  const trusted = cells.filter((cell) => !leavesOutMore(cell));
  board.rollBack();
  for (const cell of trusted) board.strike(cell, ~notes[cell]);
  return board;
}

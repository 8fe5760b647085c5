// Decides which of a player's notes a hint may rely on. Some players note every candidate and strike those
// that they rule out. Others note only a few, and what those leave out says nothing.
import { boardAt, digitsOf, maskOf, type Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import type { Grid, Position, Puzzle } from '../puzzle';
import type { Placement } from '../step';
import { eliminationIds } from '../techniques';
import { isRefuted } from './deep-what-if';
import { stepsOf } from './find';

type Notes = Required<Position>['notes'];

/** Whether a cell has notes, and they leave out this digit. */
export function isLeftOut(notes: Notes, { cell, value }: Placement): boolean {
  return notes[cell].length > 0 && !notes[cell].includes(value);
}

/**
 * The board of a grid with no mistake, less what the trusted notes leave out. A cell's notes are trusted if
 * everything that they leave out is ruled out by the grid or an elimination, or with `deep` by a deep what-if.
 */
export function boardWithTrustedNotes(puzzle: Puzzle, grid: Grid, notes: Notes, deep: boolean): Bitboard {
  const board = boardAt(puzzle, { grid }) as Bitboard;
  const masks = notes.map(maskOf);
  const leavesOutMore = (cell: number): boolean =>
    masks[cell] !== 0 && (board.candidates[cell] & ~masks[cell]) !== 0;
  const cells = board.emptyCells().filter(leavesOutMore);
  board.checkpoint();
  while (cells.some(leavesOutMore)) {
    let struck = eliminationIds()
      .flatMap((id) => stepsOf(board, id))
      .flatMap(({ eliminate }) => eliminate.filter((candidate) => isLeftOut(notes, candidate)));
    if (deep && struck.length === 0) {
      const deducer = new Deducer(board);
      struck = cells
        .flatMap((cell) => digitsOf(board.candidates[cell] & ~masks[cell]).map((value) => ({ cell, value })))
        .filter((candidate) => isRefuted(deducer, candidate));
    }
    if (struck.length === 0) break;
    for (const { cell, value } of struck) board.strike(cell, 1 << value);
  }
  const trusted = cells.filter((cell) => !leavesOutMore(cell));
  board.rollBack();
  for (const cell of trusted) board.strike(cell, ~masks[cell]);
  return board;
}

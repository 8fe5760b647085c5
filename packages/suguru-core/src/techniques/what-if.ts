import { bitCount, lowestBit } from '@puzzles/grid/internal';
import { NONE, type Bitboard } from '../bitboard';
import { followSingles } from './basics';

/** Whether a what-if may start from this cell. */
export function hasTwoCandidates(board: Bitboard, cell: number): boolean {
  return bitCount(board.candidates[cell]) === 2;
}

/** The candidate of a two-candidate cell that is not `digit`. */
export function otherCandidate(board: Bitboard, cell: number, digit: number): number {
  return lowestBit(board.candidates[cell] & ~(1 << digit));
}

/**
 * Sets a checkpoint, supposes `digit` in `cell`, and follows up to `mostForced` of the singles that it forces.
 * Returns the region of the dead end, or `NONE`. The caller rolls back.
 */
export function suppose(board: Bitboard, cell: number, digit: number, mostForced?: number): number {
  board.checkpoint();
  board.place(cell, digit);
  return followSingles(board, mostForced);
}

/** Gives a two-candidate cell its other candidate if `digit` leads to a dead end, and tells whether it did. */
export function refute(board: Bitboard, cell: number, digit: number, mostForced?: number): boolean {
  const failed = suppose(board, cell, digit, mostForced) !== NONE;
  board.rollBack();
  if (failed) board.place(cell, otherCandidate(board, cell, digit));
  return failed;
}

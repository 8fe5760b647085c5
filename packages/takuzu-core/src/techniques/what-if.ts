import type { Bitboard } from '../bitboard';
import type { Piece } from '../puzzle';
import { followBasics } from './basics';

/**
 * Whether supposing a piece breaks a rule, when the basics are followed from `from` on the trail for up to
 * `rounds` rounds. The pieces stay on the board, for the caller to read or take back.
 */
export function meetsDeadEnd(
  board: Bitboard,
  cell: number,
  kind: Piece,
  from: number,
  rounds: number,
): boolean {
  return !(board.place(cell, kind) && followBasics(board, from, rounds));
}

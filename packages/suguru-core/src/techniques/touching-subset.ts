import { bitCount, lowestBit } from '@puzzles/grid/internal';
import type { Bitboard } from '../bitboard';
import type { EliminationListener } from './listener';
import { fitsGroup } from './naked-subset';

function reportGroup(
  board: Bitboard,
  listener: EliminationListener,
  first: number,
  second: number,
  third: number,
): void {
  const { candidates } = board;
  const digits = candidates[first] | candidates[second] | candidates[third];
  listener.group(digits, first, second, third);
  const seen = board.seen[first];
  for (let i = 0; i < seen.length; i++) {
    const cell = seen[i];
    if (candidates[cell] & digits && board.see(cell, second) && board.see(cell, third)) {
      listener.strike(cell, digits);
    }
  }
}

/**
 * Two (three) cells that all touch have two (three) candidates between them, so they use those up:
 * each cell that sees them all loses those candidates.
 */
export function findTouchingSubsets(
  board: Bitboard,
  region: number,
  listener: EliminationListener,
  size: 2 | 3,
): void {
  const { candidates } = board;
  const cells = board.regionCells[region];
  for (let at = 0; at < cells.length; at++) {
    const first = cells[at];
    if (!fitsGroup(candidates[first], size)) continue;
    const around = board.touching[first];
    // A bit for each earlier cell of `around` that could be in a triple with the first.
    let partners = 0;
    for (let i = 0; i < around.length; i++) {
      const last = around[i];
      const both = candidates[first] | candidates[last];
      if (!fitsGroup(candidates[last], size) || !fitsGroup(both, size)) continue;
      if (size === 2) {
        reportGroup(board, listener, first, last, last);
        continue;
      }
      for (let rest = partners; rest !== 0; rest &= rest - 1) {
        const second = around[lowestBit(rest)];
        if (bitCount(both | candidates[second]) !== size || !board.touch(second, last)) continue;
        reportGroup(board, listener, first, second, last);
      }
      partners |= 1 << i;
    }
  }
}

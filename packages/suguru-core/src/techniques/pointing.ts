import { lowestBit } from '@puzzles/grid/internal';
import type { Bitboard } from '../bitboard';
import type { EliminationListener } from './listener';

/** A cell outside the region that touches every place left there for a digit loses that digit. */
export function findPointing(board: Bitboard, region: number, listener: EliminationListener): void {
  const { candidates, columnOf, rowOf, regionOf, width } = board;
  const cells = board.regionCells[region];
  for (let rest = board.missing[region]; rest !== 0; rest &= rest - 1) {
    const digit = 1 << lowestBit(rest);
    // The cells that touch all the places lie where the 3×3 squares around them overlap.
    let left = 0;
    let top = 0;
    let right = width - 1;
    let bottom = board.height - 1;
    for (let i = 0; i < cells.length; i++) {
      const place = cells[i];
      if ((candidates[place] & digit) === 0) continue;
      left = Math.max(left, columnOf[place] - 1);
      right = Math.min(right, columnOf[place] + 1);
      top = Math.max(top, rowOf[place] - 1);
      bottom = Math.min(bottom, rowOf[place] + 1);
    }
    if (left > right || top > bottom) continue;
    listener.places(region, digit);
    for (let row = top; row <= bottom; row++) {
      for (let cell = row * width + left; cell <= row * width + right; cell++) {
        if (candidates[cell] & digit && regionOf[cell] !== region) listener.strike(cell, digit);
      }
    }
  }
}

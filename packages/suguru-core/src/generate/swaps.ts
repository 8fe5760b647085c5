import type { Bitboard } from '../bitboard';

/**
 * The cells that must change if `start` trades its digit for `other`, or `null` if one of them would get a
 * digit too high for its region.
 */
function swapFrom(
  board: Bitboard,
  solution: readonly number[],
  start: number,
  other: number,
  done: number[],
): number[] | null {
  const both = solution[start] + other;
  const cells = [start];
  let fits = true;
  done[start] |= 1 << other;
  for (let at = 0; at < cells.length; at++) {
    const digit = solution[cells[at]];
    const seen = board.seen[cells[at]];
    if (both - digit > board.regionSize(cells[at])) fits = false;
    for (let i = 0; i < seen.length; i++) {
      const cell = seen[i];
      if (solution[cell] !== both - digit || done[cell] & (1 << digit)) continue;
      done[cell] |= 1 << digit;
      cells.push(cell);
    }
  }
  return fits ? cells : null;
}

/** The sets of cells in which two digits could trade places and give a second solution, smallest first. */
export function findSwaps(board: Bitboard, solution: readonly number[]): number[][] {
  const swaps: number[][] = [];
  // For each cell, the digits that it has been traded for.
  const done = solution.map(() => 0);
  for (let cell = 0; cell < solution.length; cell++) {
    for (let other = board.regionSize(cell); other > solution[cell]; other--) {
      const swap = done[cell] & (1 << other) ? null : swapFrom(board, solution, cell, other, done);
      if (swap) swaps.push(swap);
    }
  }
  return swaps.sort((a, b) => a.length - b.length);
}

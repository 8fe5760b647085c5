import { expect, test } from 'vitest';
import { Bitboard } from '../bitboard';
import { isSolved } from '../rules';
import { partOfGrid } from '../testing/arbitraries';
import { findSwaps } from './swaps';

test.each([false, true])('every swap gives a second solution, with larger regions %s', (larger) => {
  const { puzzle, solution } = partOfGrid(9, 8, 0, 1, larger);
  const swaps = findSwaps(new Bitboard(puzzle), solution);
  expect(swaps.length).toBeGreaterThan(10);
  for (const swap of swaps) {
    const both = solution[swap[0]] + solution[swap[1]];
    const other = solution.map((digit, cell) => (swap.includes(cell) ? both - digit : digit));
    expect(isSolved(puzzle, other)).toBe(true);
  }
});

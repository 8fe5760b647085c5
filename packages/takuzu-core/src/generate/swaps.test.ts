import { expect, test } from 'vitest';
import { Bitboard } from '../bitboard';
import { opposite } from '../puzzle';
import { isSolved } from '../rules';
import { partOfGrid } from '../testing/arbitraries';
import { findSwaps } from './swaps';

test.each([
  [10, 8],
  [9, 30],
])('on %i×%i, every swap gives a second solution', (width, height) => {
  const { puzzle, solution } = partOfGrid(width, height, 0, 1);
  const board = new Bitboard(puzzle);
  board.load(solution);
  const swaps = findSwaps(board);
  expect(swaps.length).toBeGreaterThan(5);
  for (const swap of swaps) {
    const other = solution.map((piece, cell) => (swap.includes(cell) ? opposite(piece) : piece));
    expect(isSolved({ ...puzzle, distinctLines: false }, other)).toBe(true);
  }
});

import { expect, test, vi } from 'vitest';
import { settleCount } from './settle';

const gaveUp = { count: 0, gaveUp: true, solutions: [] };

test.each([
  ['solved', { count: 1, gaveUp: false, solutions: [[1, 0]] }],
  ['contradiction', { count: 0, gaveUp: false, solutions: [] }],
  ['stuck', gaveUp],
])('a search that gave up is followed by deduction that ends in %s', (status, settled) => {
  expect(settleCount(gaveUp, () => ({ status, grid: [1, 0] }))).toEqual(settled);
});

test.each([
  { count: 0, gaveUp: false, solutions: [] },
  { count: 1, gaveUp: false, solutions: [[0]] },
  { count: 2, gaveUp: true, solutions: [[0], [1]] },
])('deduction is spared where the search has told: %j', (searched) => {
  const solve = vi.fn();
  expect(settleCount(searched, solve)).toBe(searched);
  expect(solve).not.toHaveBeenCalled();
});

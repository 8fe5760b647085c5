import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { candidates, cellsSeenBy, conflicts, isSolved } from './rules';
import { drawn } from './testing/drawn';

test.each([
  ['a a=1 b=2 b / a a b b=1', []],
  ['a a=1 b b / a a b=1 b', [{ rule: 'touching', cells: [1, 6] }]],
  ['a a b b=1 / a=1 a b b', []],
  ['a=2 a a=2 a a=2 / b b b b b', [{ rule: 'region', cells: [0, 2, 4] }]],
  [
    'a=4 a / a=4 a',
    [
      { rule: 'region', cells: [0, 2] },
      { rule: 'touching', cells: [0, 2] },
    ],
  ],
])('the conflicts of %s', (drawing, expected) => {
  const { puzzle } = drawn(drawing);
  expect(conflicts(puzzle, puzzle.givens)).toEqual(expected);
});

test('a solved grid is full, keeps the givens and breaks no rule', () => {
  const { puzzle } = drawn('a=1 a / a a');
  const grids = [
    [1, 2, 3, 4],
    [1, 2, 3, null],
    [2, 1, 3, 4],
    [1, 2, 3, 3],
  ];
  expect(grids.map((grid) => isSolved(puzzle, grid))).toEqual([true, false, false, false]);
});

const { puzzle } = drawn(`
  a a a   a=1
  b b c   c=3
  b b=4 c c`);

test('a cell sees its neighbours and its region', () => {
  expect(cellsSeenBy(puzzle, 0)).toEqual([1, 2, 3, 4, 5]);
  expect(outcome(() => cellsSeenBy(puzzle, 12))).toMatch(/^BAD_OPTION: cell/);
});

test("candidates are the digits up to the region's size that the cell does not see", () => {
  const found = candidates(puzzle, puzzle.givens).map((digits) => digits.join(''));
  expect(found).toEqual(['234', '234', '24', '', '123', '123', '2', '', '123', '', '12', '124']);
});

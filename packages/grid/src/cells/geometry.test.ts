import { expect, test } from 'vitest';
import { cellAfter, cellsBeside, cellsOfLine, touchingCells } from './geometry';

// 0 1  2  3
// 4 5  6  7
// 8 9 10 11
const sides = { width: 4, height: 3 };

test('a row runs from left to right, and a column from top to bottom', () => {
  expect(cellsOfLine(sides, { direction: 'row', index: 1 })).toEqual([4, 5, 6, 7]);
  expect(cellsOfLine(sides, { direction: 'column', index: 3 })).toEqual([3, 7, 11]);
});

test.each([
  [0, [1, 4, 5]],
  [5, [0, 1, 2, 4, 6, 8, 9, 10]],
  [7, [2, 3, 6, 10, 11]],
  [8, [4, 5, 9]],
])('cell %i touches %j, and nothing across an edge', (cell, touching) => {
  expect(touchingCells(sides, cell)).toEqual(touching);
});

test.each([
  ['rotate', 'iea jfb kgc lhd'],
  ['mirror', 'dcba hgfe lkji'],
] as const)('%s turns the rows abcd efgh ijkl into %s', (how, rows) => {
  const moved: string[] = [];
  [...'abcdefghijkl'].forEach((letter, cell) => (moved[cellAfter(sides, how, cell)] = letter));
  expect(moved.join('')).toBe(rows.replaceAll(' ', ''));
});

test('the cells beside a cell leave out its corners and do not wrap around the edge', () => {
  expect(cellsBeside(sides, 5)).toEqual([1, 4, 6, 9]);
  expect(cellsBeside(sides, 3)).toEqual([2, 7]);
  expect(cellsBeside(sides, 4)).toEqual([0, 5, 8]);
});

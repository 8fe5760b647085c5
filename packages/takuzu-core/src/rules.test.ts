import { expect, test } from 'vitest';
import { conflicts, isSolved } from './rules';
import { drawn } from './testing/drawn';

function conflictsIn(drawing: string, distinctLines = true) {
  const puzzle = drawn(drawing, distinctLines);
  return conflicts(puzzle, puzzle.givens);
}

test('a run of three or more is one conflict', () => {
  expect(conflictsIn('....0000 ........')).toEqual([
    { rule: 'triple', cells: [4, 5, 6, 7], kind: 0, line: { direction: 'row', index: 0 } },
  ]);
  expect(conflictsIn('.1 .1 .1 .. .. ..')).toMatchObject([
    { cells: [1, 3, 5], line: { direction: 'column', index: 1 } },
  ]);
});

test('a kind may fill half a line, rounded up', () => {
  expect(conflictsIn('11.11. ......')).toMatchObject([{ rule: 'count', kind: 1, cells: [0, 1, 3, 4] }]);
  expect(conflictsIn('11.11.. .......')).toEqual([]);
});

test('equal full lines are all marked, unless the rule is left out', () => {
  const drawing = '0101 .... 0101 .... 0101 .... 010. ....';
  expect(conflictsIn(drawing)).toEqual([
    {
      rule: 'twin-lines',
      cells: [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19],
      lines: [0, 2, 4].map((index) => ({ direction: 'row', index })),
    },
  ]);
  expect(conflictsIn(drawing, false)).toEqual([]);
});

test('a solved grid is full, keeps the givens and breaks no rule', () => {
  const puzzle = drawn('0... .... .... ....');
  const solves = (drawing: string) => isSolved(puzzle, drawn(drawing).givens);
  expect(solves('0110 1001 0101 1010')).toBe(true);
  expect(solves('0110 1001 0101 101.')).toBe(false);
  expect(solves('1001 0110 1010 0101')).toBe(false);
  expect(solves('0101 1010 0101 1010')).toBe(false);
});

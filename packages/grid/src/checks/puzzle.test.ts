import { expect, test } from 'vitest';
import { checkCellList, checkPositionCells, checkShape } from './puzzle';
import { outcome, refusal } from '../testing/refusal';

const shape = { game: 'takuzu', width: 2, height: 50 };

test('sides from 2 to 50 pass', () => {
  expect(() => checkShape(shape, 'takuzu')).not.toThrow();
});

test.each([
  [null, 'BAD_PUZZLE', 'is an object'],
  [{ ...shape, game: 'suguru' }, 'BAD_PUZZLE', 'must be "takuzu"'],
  [{ puzzle: shape }, 'BAD_PUZZLE', 'inside this result'],
  [{ ...shape, width: 1 }, 'BAD_PUZZLE', 'width'],
  [{ ...shape, height: '6' }, 'BAD_PUZZLE', 'height'],
  [{ ...shape, height: 51 }, 'TOO_LARGE', '51'],
])('%j is refused', (puzzle, code, cause) => {
  expect(refusal(() => checkShape(puzzle, 'takuzu'))).toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});

test('a list has one item for each cell', () => {
  expect(() => checkCellList('grid', [0, 1], 2)).not.toThrow();
  expect(refusal(() => checkCellList('grid', [0], 2)).message).toBe(
    'grid must be an array of 2 cells, not 1.',
  );
  expect(refusal(() => checkCellList('grid', '01', 2)).message).toMatch('not "01"');
});

test.each([
  [{ grid: [0, null, 2, null] }, 'accepted'],
  [null, 'BAD_PUZZLE: A position is an object with a grid, not null.'],
  [[0, null, 2, null], 'BAD_PUZZLE: A position is an object with a grid, not an array.'],
  [{ grid: [0] }, 'BAD_PUZZLE: grid must be an array of 4 cells, not 1.'],
  [{ grid: [0, 1, 2, '3'] }, 'BAD_PUZZLE: B2 in grid must be null or 3, not "3".'],
  [{ grid: [null, 1, 2, 3] }, 'BAD_PUZZLE: A1 in grid must keep its given, 0.'],
])('where a cell may hold only its own number, the position %j is %s', (position, expected) => {
  const puzzle = { width: 2, height: 2, givens: [0, null, null, null] };
  const rule = { allows: (value, cell) => value === cell, expected: (cell) => `null or ${cell}` };
  expect(outcome(() => checkPositionCells(puzzle, position, rule))).toBe(expected);
});

import { expect, test } from 'vitest';
import { checkCellList, checkShape } from './puzzle';
import { refusal } from '../testing/refusal';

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

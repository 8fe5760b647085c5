import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal } from '../../grid/src/testing/refusal';
import { generate, grade, LEVELS, transform } from './index';
import { suguruOf, takuzuOf } from './testing/samples';

test.each([
  ['rotate', '.1 1. .0 ..'],
  ['mirror', '.0.1 ..1.'],
  ['swap', '0.1. .0..'],
])('a Takuzu after %s', (how, rows) => {
  expect(transform(takuzuOf('1.0. .1..', false), how)).toEqual(takuzuOf(rows, false));
});

test.each([
  ['rotate', '.2 .. 3.', 'BA BA BB'],
  ['mirror', '..2 3..', 'BAA BBB'],
])('a Suguru after %s has its regions numbered afresh', (how, givens, regions) => {
  expect(transform(suguruOf('2.. ..3', 'AAB BBB'), how)).toEqual(suguruOf(givens, regions));
});

test('a puzzle keeps its level, and four turns bring it back', () => {
  const game = fc.constantFrom('takuzu', 'suguru');
  fc.assert(
    fc.property(game, fc.constantFrom(...LEVELS), fc.nat(), (game, level, seed) => {
      const { puzzle } = generate({ game, width: 8, height: 6, level, seed });
      expect([grade(transform(puzzle, 'rotate')), grade(transform(puzzle, 'mirror'))]).toEqual([
        level,
        level,
      ]);
      expect([1, 2, 3, 4].reduce((turned) => transform(turned, 'rotate'), puzzle)).toEqual(puzzle);
    }),
    { numRuns: 30 },
  );
});

test('a Suguru has nothing to swap', () => {
  expect(refusal(() => transform(suguruOf('2.. ..3', 'AAB BBB'), 'swap')).code).toBe('BAD_OPTION');
});

import { expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { datesOf, digestOf, SEED_PROMISE } from '../../grid/src/testing/released';
import { daily, encode } from './index';

const DATE = '2027-01-05';
const series = 'gazette';

test.each([
  ['takuzu', {}, { width: 10, height: 10, signs: false, distinctLines: true, level: 'medium' }],
  ['suguru', { stars: 2 }, { size: 8, largerRegions: false, stars: [2, 2, 2, 2, 2, 2, 2] }],
  ['suguru', { size: 6, stars: 1 }, { width: 6, stars: [3, 1, 3, 3, 3, 3, 3] }],
])('a %s series with %j is the one with %j', (game, one, other) => {
  expect(daily(game, DATE, { series, ...one })).toEqual(daily(game, DATE, { series, ...other }));
});

test("each series has its own puzzle, and none has the site's", () => {
  const codes = [undefined, 'daily', series].map((name) =>
    encode(daily('suguru', DATE, { series: name }).puzzle),
  );
  expect(new Set(codes).size).toBe(3);
});

test.each([
  [{ width: 4, height: 11 }, 'Let lines repeat'],
  [{ width: 4, height: 5, stars: 3 }, `${DATE}. Found no 3-star`],
])('a Takuzu series with %j says why it has no puzzle', (options, cause) => {
  expect(() => daily('takuzu', DATE, { series, ...options })).toThrow(refusedAs('GAVE_UP', cause));
});

// None of these expected values may ever change.
test.each([
  ['takuzu', {}, 'be4420f030de'],
  ['takuzu', { width: 4, height: 5 }, '31f7af9e4db9'],
  ['takuzu', { size: 6, signs: true, symmetry: 'mirror' }, '159efdb6b173'],
  ['suguru', { width: 9, height: 11, stars: [1, 2, 3, 4, 5, 6, 4] }, '54f8aa727dbc'],
  ['suguru', { width: 4, height: 5, stars: 2 }, 'ed7fc81d39a0'],
])('a %s series with %j keeps its puzzles', (game, options, digest) => {
  const week = datesOf(2027).slice(0, 7);
  const codes = week.map((date) => encode(daily(game, date, { series, ...options }).puzzle));
  expect(digestOf(codes), SEED_PROMISE).toBe(digest);
});

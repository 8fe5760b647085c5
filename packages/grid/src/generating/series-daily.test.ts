import { expect, test } from 'vitest';
import { PuzzleError } from '../checks/error';
import { refusedAs } from '../testing/refusal';
import { datesOf } from '../testing/released';
import { hashText } from './random';
import { dailyOf } from './series-daily';

const THURSDAY = '2026-12-24';

/** A daily whose puzzle is what `make` gives for the options, and which gives up where that is `null`. */
function dailyBy(make, date, options) {
  function generate(order) {
    const puzzle = make(order);
    if (puzzle === null) throw new PuzzleError('GAVE_UP', 'Found none.');
    return { puzzle };
  }
  return dailyOf({ generate, ownOptions: ['own'] }, date, options).puzzle;
}

const orderOf = (options, date = THURSDAY) => dailyBy((order) => order, date, options);

test('a name reads the same however it is typed', () => {
  const seeds = ['Diário de Hoje', ' DIA\u0301RIO  de\u00a0hoje\n'].map((series) => orderOf({ series }).seed);
  expect(seeds).toEqual(Array(2).fill('2026-12-24/1/diário de hoje'));
});

test("without a series it is the site's daily", () => {
  for (const options of [undefined, {}, { size: undefined }, 3]) {
    expect(orderOf(options)).toEqual({ level: 'hard', seed: 'daily-2026-12-24' });
  }
});

test.each([
  [{ size: 8 }, 'size only with a series'],
  [{ series: ' ' }, 'series must be'],
  [{ series: 7 }, 'series must be'],
  [{ series: 'x'.repeat(101) }, '100 characters'],
  [{ series: 'a', seed: 1 }, 'no option "seed"'],
  [{ series: 'a', stars: [1, 2] }, 'seven'],
  [{ series: 'a', stars: [1, 2, 3, 4, 5, 6, 8] }, 'from 1 to 7'],
  [null, 'an object'],
])('%j is refused', (options, cause) => {
  expect(() => orderOf(options)).toThrow(refusedAs('BAD_OPTION', cause));
});

test('a list of stars starts on Monday', () => {
  const stars = [1, 2, 3, 4, 5, 6, 7];
  expect(stars.map((day) => orderOf({ series: 'a', stars }, `2026-12-2${day}`).stars)).toEqual(stars);
});

test('a seed that fails is followed by the next, and a day without a puzzle is named', () => {
  const options = { series: 'a', level: 'hard' };
  expect(dailyBy(({ seed }) => (seed.includes('/5/') ? seed : null), THURSDAY, options)).toBe(
    '2026-12-24/5/a',
  );
  expect(() => dailyBy(() => null, THURSDAY, options)).toThrow(refusedAs('GAVE_UP', THURSDAY));
});

test("a level of the site's week that the board lacks gives way to the next below", () => {
  expect(dailyBy(({ level }) => (level === 'hard' ? null : level), THURSDAY, { series: 'a' })).toBe('medium');
});

test('a tiny board repeats no puzzle within a year, although its seeds do', () => {
  const dates = [...datesOf(2027), ...datesOf(2028)].slice(100, 466);
  const options = { series: 'few', width: 4, height: 5, stars: 2 };
  const puzzles = dates.map((date) => dailyBy(({ seed }) => hashText(seed) % 2000, date, options));
  expect(new Set(puzzles).size).toBe(366);
});

test('a board with one puzzle still has it every day', () => {
  const dates = datesOf(2027).filter((date) => date.endsWith('01'));
  const puzzles = dates.map((date) => dailyBy(() => 'only', date, { series: 'one', size: 4, stars: 1 }));
  expect(puzzles).toEqual(Array(12).fill('only'));
});

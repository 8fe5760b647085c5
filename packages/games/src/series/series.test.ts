import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { encode, generate, PuzzleError, series } from '../index';
import { SeriesTracker } from '../internal';
import { fingerprintOf } from './fingerprints';

const codes = (options) => Array.from(series(options), ({ puzzle }) => encode(puzzle));
const TINY = { game: 'takuzu', size: 4, level: 'easy', seed: 3 };

test('a series starts with the puzzle of its seed, and numbers the seeds after it', () => {
  const options = { game: 'suguru', size: 7, level: 'easy' };
  expect([...series({ ...options, seed: 7, count: 3 })]).toEqual(
    [7, '7/2', '7/3'].map((seed) => generate({ ...options, seed })),
  );
});

test('a small board has no puzzle twice, and its parts join to the whole', () => {
  const whole = [...series({ ...TINY, count: 600 })];
  expect(whole.at(-1).seed, 'some seeds gave repeats').not.toBe('3/600');
  expect(new Set(whole.map(({ puzzle }) => encode(puzzle))).size).toBe(600);
  expect([...series({ ...TINY, from: 591, count: 10 })]).toEqual(whole.slice(590));
});

test('without a count, puzzles come as they are asked for', () => {
  const endless = series(TINY);
  expect(Array.from({ length: 600 }, () => encode(endless.next().value.puzzle))).toEqual(
    codes({ ...TINY, count: 600 }),
  );
});

test('without a seed, the first puzzle tells the seed of the whole series', () => {
  const made = [...series({ game: 'takuzu', size: 6, count: 3 })];
  expect([...series({ game: 'takuzu', size: 6, count: 3, seed: made[0].seed })]).toEqual(made);
});

test.each([
  [undefined, 'game must be'],
  [{ ...TINY, count: 0 }, 'count must be'],
  [{ ...TINY, from: 1.5 }, 'from must be'],
  [{ game: 'takuzu', from: 2 }, 'needs the seed'],
  [{ game: 'takuzu', from: 2, seed: {} }, 'seed must be'],
  [{ ...TINY, largerRegions: true }, 'largerRegions'],
])('the options %j are refused', (options, cause) => {
  expect(() => codes(options)).toThrow(refusedAs('BAD_OPTION', cause));
});

describe('the tracker', () => {
  /** The series when each seed gives one of `results`: a letter is a puzzle, `!` a failure, and the last repeats. */
  function track(results: string, options) {
    const tracker = new SeriesTracker({ game: 'takuzu', seed: 's', ...options });
    let taken = '';
    while (!tracker.done) {
      for (const seed of tracker.nextSeeds(3)) {
        const letter = results[Number(seed.split('/')[1] ?? 1) - 1] ?? results.at(-1);
        const result = letter === '!' ? new PuzzleError('GAVE_UP', 'Found none.') : fingerprintOf(letter);
        if (tracker.accept(result)) taken += letter;
      }
    }
    return taken;
  }

  test('skips repeats and failures on a small board, also before the place it starts from', () => {
    expect(track('aab!acd', { size: 4, count: 4 })).toBe('abcd');
    expect(track('aab!acd', { size: 4, from: 3, count: 2 })).toBe('cd');
  });

  test('starts straight at its place on a large board, and so cannot skip a failure', () => {
    expect(track('!!cd', { size: 10, from: 3, count: 2 })).toBe('cd');
    expect(() => track('a!c', { size: 10, count: 2 })).toThrow('Found none.');
  });

  test('gives up on a board with no puzzles, or too few for the count', () => {
    expect(() => track('!a', { size: 4 })).toThrow('Found none.');
    expect(() => track('ab', { size: 4, count: 3 })).toThrow(refusedAs('GAVE_UP', 'Only 2 different'));
  });

  test('without a count, ends when the board has no new puzzles, and remembers every one until then', () => {
    const many = String.fromCharCode(...Array.from({ length: 900 }, (_, index) => 100 + index));
    expect(track(many + many, { size: 4 })).toBe(many);
  });

  test('hands out no more seeds than may be needed', () => {
    const tracker = new SeriesTracker({ ...TINY, count: 3 });
    expect([2, 2, 2].map((most) => tracker.nextSeeds(most))).toEqual([[3, '3/2'], ['3/3'], []]);
    expect(() => tracker.accept(undefined)).toThrow(refusedAs('BAD_OPTION', 'fingerprint'));
  });
});

test.each([[[null]], [[0, 1]], [[1, -1]], [[1, 0.5]]])('a tracker refuses %j as a fingerprint', (result) => {
  const tracker = new SeriesTracker({ game: 'takuzu', seed: 1 });
  tracker.nextSeeds(1);
  expect(() => tracker.accept(result)).toThrow(refusedAs('BAD_OPTION', 'Expected a fingerprint'));
});

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { countSolutions, encode, GAME_NAMES, generate, grade, rate, series, solve, STARS } from './index';

const LEVEL_OF_STARS = ['easy', 'easy', 'medium', 'medium', 'hard', 'expert', null];

/** Seeds keep their puzzles in every release, so these fingerprints of one to seven stars never change. */
const BOARDS = [
  [{ game: 'takuzu', size: 6 }, '591072696fe5'],
  [{ game: 'takuzu', size: 10 }, '516dee3e15a1'],
  [{ game: 'takuzu', size: 8, distinctLines: false }, 'bbd3bf10b171'],
  [{ game: 'takuzu', width: 9, height: 8 }, 'b8cb0da6f11d'],
  [{ game: 'suguru', width: 4, height: 5 }, '3e0452e618cb'],
  [{ game: 'suguru', size: 8 }, '1ae8b5563d17'],
  [{ game: 'suguru', width: 9, height: 11, largerRegions: true }, '0e3b79f233d1'],
];

test.each(BOARDS)('%j has a proper puzzle of every number of stars, and keeps it', (board, fingerprint) => {
  const made = STARS.map((stars) => generate({ ...board, stars, seed: 'stars' }));
  const ratings = made.map(({ puzzle }) => rate(puzzle));
  expect(ratings.map(({ stars }) => stars)).toEqual(STARS);
  expect(made.map(({ level }) => level)).toEqual(LEVEL_OF_STARS);
  expect(made.map(({ puzzle }) => grade(puzzle))).toEqual(LEVEL_OF_STARS);
  for (const { puzzle, solution } of made) {
    expect(countSolutions(puzzle)).toEqual({ count: 1, gaveUp: false, solutions: [solution] });
    expect(solve(puzzle, { deep: true }).grid).toEqual(solution);
  }
  const efforts = ratings.map(({ effort }) => effort);
  if (made[0].solution.length >= 64) expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
  const codes = made.map(({ puzzle }) => encode(puzzle)).join();
  expect(createHash('sha256').update(codes).digest('hex').slice(0, 12)).toBe(fingerprint);
});

test('one star is gentle: pairs and gaps alone, or about 40% givens', () => {
  for (const { puzzle } of series({ game: 'takuzu', size: 8, stars: 1, seed: 1, count: 20 })) {
    expect(['pair', 'gap']).toEqual(
      expect.arrayContaining(solve(puzzle).steps.map(({ technique }) => technique)),
    );
  }
  for (const { puzzle } of series({ game: 'suguru', size: 10, stars: 1, seed: 1, count: 20 })) {
    expect(puzzle.givens.filter(Boolean).length).toBeGreaterThanOrEqual(40);
    expect(puzzle.givens.filter(Boolean).length).toBeLessThan(48);
  }
});

test.each(GAME_NAMES)('%s: a level may repeat the stars, but not contradict them', (game) => {
  const options = { game, size: 6, stars: 3, seed: 1 };
  expect(generate({ ...options, level: 'medium' })).toEqual(generate(options));
  expect(() => generate({ ...options, level: 'hard' })).toThrow(
    refusedAs('BAD_OPTION', 'is medium, not hard'),
  );
  expect(() => generate({ ...options, stars: 7, level: 'expert' })).toThrow(
    refusedAs('BAD_OPTION', 'beyond expert'),
  );
  for (const stars of [0, 8, 2.5, '3', null]) {
    expect(() => generate({ ...options, stars })).toThrow(refusedAs('BAD_OPTION', 'stars'));
  }
});

test.each([generate, series])('a bare game, or Master as a level, is told what to write %#', (make) => {
  expect(() => make('suguru')).toThrow(refusedAs('BAD_OPTION', '{ game: "suguru" }'));
  expect(() => make({ game: 'suguru', level: 'master' })).toThrow(refusedAs('BAD_OPTION', 'stars: 7'));
});

test('a small board without such a puzzle is given up on', () => {
  expect(() => generate({ game: 'takuzu', size: 4, stars: 7, seed: 1 })).toThrow(
    refusedAs('GAVE_UP', '7-star'),
  );
});

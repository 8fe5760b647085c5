import { expect, test } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { generate, rate, risingSeries, series } from '../index';
import { risingParts } from '../internal';

const BOARD = { game: 'suguru', size: 8, seed: 'may' };

test('levels are shared evenly, and each puzzle has a seed that gives it again', () => {
  const pack = [...risingSeries({ ...BOARD, level: 'easy', toLevel: 'hard', count: 5 })];
  expect(new Set(pack)).toEqual(
    new Set(
      [
        ['easy', 'may/easy'],
        ['easy', 'may/easy/2'],
        ['medium', 'may/medium'],
        ['medium', 'may/medium/2'],
        ['hard', 'may/hard'],
      ].map(([level, seed]) => generate({ ...BOARD, level, seed })),
    ),
  );
});

test('a range of levels is ordered by stars, and then by effort', () => {
  const options = { game: 'takuzu', level: 'easy', toLevel: 'hard', count: 12, seed: 1 };
  const starsOf = ({ puzzle }) => rate(puzzle).stars;
  const asMade = risingParts(options).flatMap((part) => [...series(part)].map(starsOf));
  const pack = [...risingSeries(options)];
  expect(asMade).not.toEqual(asMade.toSorted());
  expect(pack.map(starsOf)).toEqual(asMade.toSorted());
  for (const stars of new Set(asMade)) {
    const efforts = pack.filter((each) => starsOf(each) === stars).map(({ puzzle }) => rate(puzzle).effort);
    expect(efforts).toEqual(efforts.toSorted((one, other) => one - other));
  }
});

test('a range of levels can end at master, which is seven stars', () => {
  expect([...risingSeries({ ...BOARD, level: 'expert', toLevel: 'master' })]).toEqual([
    generate({ ...BOARD, level: 'expert', seed: 'may/expert' }),
    generate({ ...BOARD, stars: 7, seed: 'may/7-star' }),
  ]);
});

test('without a count there is one of each', () => {
  const pack = [...risingSeries({ ...BOARD, stars: 1, toStars: 4 })];
  expect(pack.map(({ puzzle, seed }) => [rate(puzzle).stars, seed])).toEqual(
    [1, 2, 3, 4].map((stars) => [stars, `may/${stars}-star`]),
  );
});

test.each([
  [1, [1]],
  [2, [1, 7]],
  [3, [1, 4, 7]],
  [6, [1, 2, 3, 5, 6, 7]],
  [9, [1, 1, 2, 2, 3, 4, 5, 6, 7]],
])('%i puzzles from one star to seven are %j', (count, expected) => {
  const parts = risingParts({ ...BOARD, stars: 1, toStars: 7, count });
  expect(parts.flatMap((part) => Array(part.count).fill(part.stars))).toEqual(expected);
});

test('a range of one level is its plain series', () => {
  const options = { ...BOARD, level: 'easy', count: 2 };
  expect([...risingSeries({ ...options, toLevel: 'easy' })]).toEqual([...series(options)]);
});

test.each([
  [{ level: 'hard', toLevel: 'easy' }, 'cannot rise from hard to easy'],
  [{ level: 'easy' }, 'either level and toLevel'],
  [{ level: 'easy', stars: 1, toStars: 3 }, 'either level and toLevel'],
  [{ toLevel: 'hard' }, 'level must be'],
  [{ level: 'master', toLevel: 'master' }, 'level must be'],
  [{ stars: 2, toStars: 8 }, 'toStars must be'],
  [{ stars: 2, toStars: 3, count: 0 }, 'count must be'],
  [{ stars: 2, toStars: 3, from: 2 }, '"from"'],
  [{ stars: 2, toStars: 3, size: 31 }, 'size must be'],
])('%j is refused at once', (options, cause) => {
  expect(() => risingSeries({ ...BOARD, ...options })).toThrow(refusedAs('BAD_OPTION', cause));
});

import { daily } from '@puzzles/games/lazy';
import { expect, test } from 'vitest';
import { daysWithoutPuzzle, WEEK } from './week-check';

test.each([
  [{ stars: [1, 1, 3, 1, 3, 1, 1] }, [WEEK[2], WEEK[4]]],
  [{ level: 'medium' }, WEEK],
  [{}, []],
  [{ height: 11, distinctLines: false }, []],
])('a narrow Takuzu series with %j has no puzzle on %j', async (changes, days) => {
  const options = { series: 'gazette', width: 4, height: 5, ...changes };
  expect(await daysWithoutPuzzle({ game: 'takuzu', options }, { daily })).toEqual(days);
});

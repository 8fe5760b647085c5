// Every expected value here was made by the first release that had its options, and none may ever change.
import { LEVELS, STARS } from '@puzzles/grid';
import { expect, test } from 'vitest';
import { datesOf, digestOf, SEED_PROMISE } from '../../../grid/src/testing/released';
import { encode } from '../code';
import { daily, generate } from '../generate';
import { generateOnce } from '../testing/arbitraries';

test.each([
  [{ seed: 7 }, 'T12bp7h9BfOPolz9AB9kT1NWmf9MVz'],
  [{ seed: '7' }, 'T12bp7h9BfOPolz9AB9kT1NWmf9MVz'],
  [{ seed: 'book one' }, 'T19RNix9w2FlIGDZRAoygmptHHJrm'],
  [{ seed: 'água ☀' }, 'T1HOQ4g1E4rsxiQUO7S4ggdFZhWpu'],
  [{ seed: '' }, 'T14iKl5GitUJNK1sgF39ggVYfc9qp'],
  [{ seed: -1.5 }, 'T14iUg9HAPoDvNKNw8FcBmdXJDIz8'],
  [{ size: 4, seed: 1 }, 'T15u4iWDvFNv'],
  [{ size: 8, seed: 1 }, 'T1DDCtdFmzt6v8RJBnyAQO'],
  [{ size: 12, seed: 1 }, 'T1EVVBA2RofCAhPfi8RUfPdS7EJR8SuyqbM0FN'],
  [{ size: 14, seed: 1 }, 'T1a07nfNkbzaQnlOm7laTzaN8PDyT8zNWfF8qTtEgnqZfxLNb'],
  [{ width: 6, seed: 1 }, 'T16FNe6aYTBRAJrY'],
  [{ size: 8, height: 6, seed: 1 }, 'T14X5isOpteB25hwHqZ'],
])('%j gives the released puzzle', (options, code) => {
  expect(encode(generate(options).puzzle), SEED_PROMISE).toBe(code);
});

test.each([
  [{ size: 6 }, 20, '945d606faa4d'],
  [{ size: 8 }, 20, '4f5ef2d5c7fb'],
  [{ size: 10 }, 20, '4714b43d403f'],
  [{ size: 14 }, 10, '25cc94dc951c'],
  [{ size: 20 }, 3, 'dd44996bdf06'],
  [{ size: 30 }, 1, '82a8f41bf4b9'],
  [{ size: 9 }, 10, '8f8402d45d26'],
  [{ width: 12, height: 8 }, 10, '0cc053a43e40'],
  [{ width: 7, height: 11 }, 10, '1eef7f615b7d'],
  [{ size: 10, distinctLines: false }, 10, '4224e82a8ec8'],
  [{ width: 8, height: 13, distinctLines: false }, 5, '5bff2df36b09'],
])('%j gives the released puzzles of the first %i seeds, at every level', (options, seeds, digest) => {
  const codes = LEVELS.flatMap((level) =>
    Array.from({ length: seeds }, (_, seed) => encode(generateOnce({ ...options, level, seed }).puzzle)),
  );
  expect(digestOf(codes), SEED_PROMISE).toBe(digest);
});

test.each([
  ['2026-12-21', 'T1ef5aZ0Wbszog6fIXP67pmKLmhkL'],
  ['2026-12-22', 'T16vKLuIeql66vnp31JJ5bOwzj9uY'],
  ['2026-12-25', 'T12RurWPobQwl3LFVhLRRQsvJNafS'],
  ['2026-12-26', 'T1NrtxthAfXzBHaDw8z8N1hUPoGHv'],
  ['2100-01-01', 'T1C9aFXCgxiE5mK9FAJCpmVMneCgL'],
])('the daily of %s is the released one', (date, code) => {
  expect(encode(daily(date).puzzle), SEED_PROMISE).toBe(code);
});

test.each([
  [2026, 'c49593cbcdf6'],
  [2027, '635297237b76'],
  [2028, '39a4521c2cc1'],
  [2029, '109c15d1cec8'],
  [2030, '0ac329cf182a'],
])('every daily of %i is the released one', (year, digest) => {
  expect(digestOf(datesOf(year).map((date) => encode(daily(date).puzzle))), SEED_PROMISE).toBe(digest);
});

test.each([
  [{ size: 6, signs: true }, '2d569fdac792'],
  [{ size: 10, signs: true }, '393d04588dbf'],
  [{ width: 7, height: 12, signs: true, distinctLines: true }, '3401502bf683'],
  [{ size: 9, extraDisc: true }, 'ef3bc2411b73'],
  [{ size: 7, signs: true, extraDisc: true }, '95139ecb17bc'],
])('%j keeps its puzzles, at every level and every number of stars', (options, digest) => {
  const asked = [
    ...LEVELS.flatMap((level) => [0, 1, 2].map((seed) => ({ level, seed }))),
    ...STARS.map((stars) => ({ stars, seed: 0 })),
  ];
  expect(digestOf(asked.map((each) => encode(generate({ ...options, ...each }).puzzle))), SEED_PROMISE).toBe(
    digest,
  );
});

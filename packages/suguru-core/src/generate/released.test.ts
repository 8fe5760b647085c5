// Every expected value here was made by release 0.1.0, and none may ever change.
import { LEVELS } from '@puzzles/grid';
import { expect, test } from 'vitest';
import { datesOf, digestOf, SEED_PROMISE } from '../../../grid/src/testing/released';
import { encode } from '../code';
import { daily, generate } from '../generate';
import { generateOnce } from '../testing/arbitraries';

test.each([
  [{ seed: 7 }, 'S1b5uwzonK0iqurTfkesyn3Ry0a42Ia8wopTYTn5flAy'],
  [{ seed: '7' }, 'S1b5uwzonK0iqurTfkesyn3Ry0a42Ia8wopTYTn5flAy'],
  [{ seed: 'book one' }, 'S1U8MHBuJR1K1eB0xMklLSAYevL1U2WEpzElMOTY78lA'],
  [{ seed: 'água ☀' }, 'S1RrDfbcuN4TmFGUrR8JbbBQ4KUZMsoKpdfCkRqB5RA1'],
  [{ seed: '' }, 'S1AwsyEKiBdFXd3F7QmRsvVHbyp2ByPZLFUGfRv7xbl4'],
  [{ seed: -1.5 }, 'S11QGZA7wXM8zt8i4RyzXh4NHKwKjYAEFKfbfZAMgeSLL'],
  [{ size: 4, seed: 1 }, 'S1B5vlMOmHNspDi2d'],
  [{ size: 6, largerRegions: true, seed: 1 }, 'S1cqSD9mwB35b7UhasekorHuIxs3K'],
  [{ width: 6, seed: 1 }, 'S1AIw4fvKLHb0h8T8qwqnUB4cWm6'],
  [{ size: 8, height: 6, seed: 1 }, 'S1k3RhuYmoHxwwlMy0WbFGAJnsLslfUooY'],
])('%j gives the released puzzle', (options, code) => {
  expect(encode(generate(options).puzzle), SEED_PROMISE).toBe(code);
});

test.each([
  [{ size: 5 }, 20, 'a0117598d448'],
  [{ size: 6 }, 20, 'fdfc0995bf2b'],
  [{ size: 8 }, 20, '2b3077a576e9'],
  [{ size: 11 }, 10, 'b12af4348e69'],
  [{ size: 15 }, 3, '91f6dbf4768d'],
  [{ size: 30 }, 1, '90ee75a60d68'],
  [{ width: 9, height: 5 }, 10, '035e884263dc'],
  [{ width: 4, height: 11 }, 10, 'e4f9e726355b'],
  [{ size: 8, largerRegions: true }, 10, '80377e349a61'],
  [{ width: 7, height: 12, largerRegions: true }, 5, 'd14a55742218'],
])('%j gives the released puzzles of the first %i seeds, at every level', (options, seeds, digest) => {
  const codes = LEVELS.flatMap((level) =>
    Array.from({ length: seeds }, (_, seed) => encode(generateOnce({ ...options, level, seed }).puzzle)),
  );
  expect(digestOf(codes), SEED_PROMISE).toBe(digest);
});

test.each([
  ['2026-12-21', 'S11KfIRaUuExKxee4ZVFrKpJgXOkXdt1ppQSM3o0b3WAgV'],
  ['2026-12-22', 'S1cZT0uuDzUZZLAbWlg5I03P8pi0o0H2lXjAutIlFMuz'],
  ['2026-12-25', 'S17CxIGdv2UhAHuaMVSnQuBjWKqe6MCzuUikCOe2DoN'],
  ['2026-12-26', 'S11RZ4vj9LgXZ9M4F6xA3u0H7u1fSw6w8UsWbqDzktj'],
  ['2100-01-01', 'S1PBwYoYqt0uKl5V97MeZnrj2IDNTZ6zdOOA8pzejXm'],
])('the daily of %s is the released one', (date, code) => {
  expect(encode(daily(date).puzzle), SEED_PROMISE).toBe(code);
});

test.each([
  [2026, 'bebf112b781e'],
  [2027, '17241af787e8'],
  [2028, 'e8ab1e44fe6f'],
  [2029, '7bce3ed197e9'],
  [2030, '70097f40d019'],
])('every daily of %i is the released one', (year, digest) => {
  expect(digestOf(datesOf(year).map((date) => encode(daily(date).puzzle))), SEED_PROMISE).toBe(digest);
});

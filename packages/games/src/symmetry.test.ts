import { expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { digestOf, SEED_PROMISE } from '../../grid/src/testing/released';
import {
  countSolutions,
  encode,
  generate,
  grade,
  LEVELS,
  rate,
  risingSeries,
  STARS,
  transform,
} from './index';

function placesOfClues({ givens, signs = [] }) {
  return [givens.map((given) => given !== null), signs.map(({ cells }) => cells)];
}

function expectSymmetric(puzzle, symmetry) {
  const once = transform(puzzle, symmetry);
  expect(placesOfClues(symmetry === 'rotate' ? transform(once, 'rotate') : once)).toEqual(
    placesOfClues(puzzle),
  );
  expect(countSolutions(puzzle).count).toBe(1);
}

// None of these expected values may ever change.
test.each([
  [{ game: 'takuzu', size: 10, symmetry: 'rotate' }, 'c59b5e646c2f'],
  [{ game: 'takuzu', size: 8, signs: true, symmetry: 'mirror' }, '6d98c3a780a9'],
  [{ game: 'takuzu', size: 9, signs: true, extraDisc: true, symmetry: 'rotate' }, 'a9bc651138cc'],
  [{ game: 'suguru', width: 9, height: 11, symmetry: 'mirror' }, '087365a0b4c7'],
  [{ game: 'suguru', size: 7, largerRegions: true, symmetry: 'rotate' }, '580c5d5b25b7'],
])('%j is symmetric at every level and number of stars, and keeps its puzzles', (options, digest) => {
  const byLevel = LEVELS.map((level) => generate({ ...options, level, seed: 1 }).puzzle);
  const byStars = STARS.map((stars) => generate({ ...options, stars, seed: 1 }).puzzle);
  expect(byLevel.map(grade)).toEqual(LEVELS);
  expect(byStars.map((puzzle) => rate(puzzle).stars)).toEqual(STARS);
  for (const puzzle of [...byLevel, ...byStars]) expectSymmetric(puzzle, options.symmetry);
  expect(digestOf([...byLevel, ...byStars].map(encode)), SEED_PROMISE).toBe(digest);
});

test('a rising series is symmetric throughout', () => {
  const made = [
    ...risingSeries({ game: 'suguru', size: 6, stars: 1, toStars: 3, count: 6, symmetry: 'rotate', seed: 1 }),
  ];
  expect(made).toHaveLength(6);
  for (const { puzzle } of made) expectSymmetric(puzzle, 'rotate');
});

test.each(['takuzu', 'suguru'])('%s refuses another symmetry', (game) => {
  expect(() => generate({ game, symmetry: 'diagonal' })).toThrow(refusedAs('BAD_OPTION', 'rotate, mirror'));
});

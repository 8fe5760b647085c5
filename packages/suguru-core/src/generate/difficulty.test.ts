import { expect, test } from 'vitest';
import { Board } from '../board';
import { Deducer } from '../deduce';
import { generate } from '../generate';
import { fitsBand, recipeFor } from './difficulty';
import { findHurdles } from './hurdles';

test.each([
  ['medium', 8, [3, 4, 5, 6]],
  ['hard', 8, [1, 2, 3]],
  ['expert', 8, [1, 2]],
  ['expert', 5, [1]],
] as const)('at %s, a puzzle of side %i needs its level %j times', (level, size, band) => {
  const counts = new Set<number>();
  for (let seed = 0; seed < 60; seed++) {
    const { puzzle, solution } = generate({ size, level, seed });
    const givens = [...solution.keys()].filter((cell) => puzzle.givens[cell] !== null);
    counts.add(findHurdles(new Deducer(new Board(puzzle)), solution, givens, level).length);
  }
  expect(counts).toEqual(new Set(band));
});

test.each([
  [[5], true],
  [[6], false],
  [[0, 6], false],
  [[0, 5, 10], true],
  [[0, 5, 11], false],
])('what-ifs with %j links can be followed: %s', (lengths, fits) => {
  const hurdles = lengths.map((links) => ({ cell: 0, links }));
  expect(fitsBand(hurdles, recipeFor('expert', 225, false))).toBe(fits);
});

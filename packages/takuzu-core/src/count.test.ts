import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { countSolutions } from './count';
import { isSolved } from './rules';
import { partOfGrid, scattered, scatteredVariants } from './testing/arbitraries';
import { allSolutions, drawGrid } from './testing/brute-force';
import { drawn, emptyPuzzle } from './testing/drawn';

const ALL = { limit: Infinity };

test.each([
  [2, true, 2],
  [4, true, 72],
  [4, false, 90],
  [6, true, 4140],
  [6, false, 11_222],
])('an empty board of side %i, distinct lines %s, has %i solutions', (size, distinctLines, count) => {
  expect(countSolutions(emptyPuzzle(size, size, distinctLines), ALL)).toMatchObject({ count, gaveUp: false });
});

test.each([
  ['plain boards', scattered],
  ['signs and the extra disc', scatteredVariants],
])('it agrees with brute force on %s', (_, boards) => {
  fc.assert(
    fc.property(boards(2, 5), (puzzle) => {
      fc.pre(puzzle.givens.filter((given) => given === null).length < 19);
      const all = allSolutions(puzzle);
      const { count, gaveUp, solutions } = countSolutions(puzzle, ALL);
      expect({ count, gaveUp }).toEqual({ count: all.length, gaveUp: false });
      expect(new Set(solutions.map(drawGrid)).size).toBe(Math.min(2, count));
      expect(all).toEqual(expect.arrayContaining(solutions.map(drawGrid)));
    }),
    { numRuns: 300 },
  );
});

test('it stops at the limit, and keeps the first two solutions', () => {
  const puzzle = emptyPuzzle(6);
  const { count, gaveUp, solutions } = countSolutions(puzzle);
  expect([count, gaveUp, solutions.length]).toEqual([2, false, 2]);
  expect(countSolutions(puzzle, { limit: 7 })).toEqual({ count: 7, gaveUp: false, solutions });
  expect(countSolutions(puzzle, { limit: 1 }).solutions).toEqual([solutions[0]]);
});

test.each(['111... ......', '11.11. ......', '0101 .... 0101 ....', '01 01'])(
  '%s has no solution',
  (drawing) => {
    expect(countSolutions(drawn(drawing))).toEqual({ count: 0, gaveUp: false, solutions: [] });
  },
);

test('when the budget runs out it says so, with what it had found', () => {
  const { count, gaveUp } = countSolutions(emptyPuzzle(6), { ...ALL, budget: 5000 });
  expect(gaveUp).toBe(true);
  expect(count).toBeGreaterThan(0);
  expect(count).toBeLessThan(4140);
});

test.each([0, 1, 5, 25])(
  'it finds two solutions of a 50×50 with %i percent given, on a small budget',
  (percent) => {
    const { puzzle } = partOfGrid(50, 50, percent, 1);
    const { solutions } = countSolutions(puzzle, { budget: 2_000_000 });
    expect(solutions.map((solution) => isSolved(puzzle, solution))).toEqual([true, true]);
  },
);

test.each([{ limit: 0 }, { limit: 1.5 }, { limit: '2' }, { budget: -1 }, { budget: NaN }, { limt: 2 }, null])(
  'the options %j are refused',
  (options) => {
    expect(outcome(() => countSolutions(emptyPuzzle(4), options))).toMatch(/^BAD_OPTION/);
  },
);

test('rows may be much longer than columns, and the other way round', () => {
  const counts = [emptyPuzzle(8, 2, false), emptyPuzzle(2, 8, false)].map(
    (puzzle) => countSolutions(puzzle, ALL).count,
  );
  // One line of eight decides the other.
  expect(counts).toEqual([34, 34]);
});

test('the extra disc leaves no solution on a board that is no odd square', () => {
  expect(countSolutions({ ...emptyPuzzle(21, 23), extraDisc: true }, { budget: 1000 })).toEqual({
    count: 0,
    gaveUp: false,
    solutions: [],
  });
});

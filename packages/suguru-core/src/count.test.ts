import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { countSolutions } from './count';
import { isSolved } from './rules';
import { partOfGrid, scattered } from './testing/arbitraries';
import { allSolutions } from './testing/brute-force';
import { drawn, emptyPuzzle } from './testing/drawn';

const ALL = { limit: Infinity };
const SIX_CELLS = drawn('a a a / a a a').puzzle;

test.each([
  ['a a / a a', 24],
  ['a a a / a a a', 720],
  ['a b b / b b b', 48],
  ['a a b b / a a b b', 96],
  ['a=1 a / a a=1', 0],
  ['a a / b b', 0],
])('%s has %i solutions', (drawing, count) => {
  expect(countSolutions(drawn(drawing).puzzle, ALL)).toMatchObject({ count, gaveUp: false });
});

test('it agrees with brute force', () => {
  const thinned = fc
    .tuple(fc.integer({ min: 10, max: 40 }), fc.nat())
    .map((rest) => partOfGrid(4, 4, ...rest).puzzle);
  const small = scattered(2, 4).filter(({ regions }) =>
    regions.every((region) => regions.filter((other) => other === region).length < 6),
  );
  fc.assert(
    fc.property(fc.oneof(small, thinned), (puzzle) => {
      const all = allSolutions(puzzle);
      const { solutions, ...counted } = countSolutions(puzzle, ALL);
      const found = new Set(solutions.map((solution) => solution.join('')));
      expect(counted).toEqual({ count: all.length, gaveUp: false });
      expect(all.filter((solution) => found.has(solution))).toHaveLength(Math.min(2, all.length));
    }),
    { numRuns: 200 },
  );
});

test('it stops at the limit, and keeps the first two solutions', () => {
  const found = [1, undefined, 7].map((limit) => countSolutions(SIX_CELLS, { limit }));
  const [first, second] = found[1].solutions;
  expect(found).toEqual([
    { count: 1, gaveUp: false, solutions: [first] },
    { count: 2, gaveUp: false, solutions: [first, second] },
    { count: 7, gaveUp: false, solutions: [first, second] },
  ]);
});

test('when the budget runs out it says so, with what it had found', () => {
  expect(countSolutions(SIX_CELLS, { ...ALL, budget: 5000 })).toMatchObject({
    gaveUp: true,
    count: expect.toSatisfy((count) => count > 0 && count < 720),
  });
  expect(countSolutions(SIX_CELLS, { budget: 1 })).toEqual({ count: 0, gaveUp: true, solutions: [] });
});

test.each([
  ['blocks of four', emptyPuzzle(50, 2, 2)],
  ['blocks of nine', emptyPuzzle(48, 3, 3)],
  ['a grown layout', partOfGrid(50, 50, 12, 2).puzzle],
])('it finds two solutions of a huge, sparse board: %s', (_, puzzle) => {
  const { solutions } = countSolutions(puzzle, { budget: 11_000_000 });
  expect(solutions.map((solution) => isSolved(puzzle, solution))).toEqual([true, true]);
});

test.each(
  [{ limit: 0 }, { limit: '2' }, { budget: 0.5 }, { budget: Infinity }, { bugdet: 9 }, []].map((options) => [
    options,
  ]),
)('the options %j are refused', (options) => {
  expect(outcome(() => countSolutions(SIX_CELLS, options))).toMatch(/^BAD_OPTION/);
});

test('a refusal names the option', () => {
  expect(outcome(() => countSolutions(SIX_CELLS, { limit: -1 }))).toMatch(/: limit must/);
  expect(outcome(() => countSolutions(SIX_CELLS, { budget: -1 }))).toMatch(/: budget must/);
});

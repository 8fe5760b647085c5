import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import {
  blankPuzzle,
  countSolutions,
  decode,
  GAME_NAMES,
  generate,
  grade,
  LEVELS,
  parse,
  rate,
  solve,
} from './index';

const STARS_OF_LEVEL = { easy: [1, 2], medium: [2, 3, 4, 5], hard: [4, 5, 6], expert: [5, 6] };

test('effort adds up the steps seen at a glance and the others', () => {
  // A pair and a gap fill C1 and C3 together, for 1 + 2 × 0.2. D4 is then left to counting, which is open in
  // its row and its column, for 3 × (1 + 1 / 2) / 2.
  expect(rate(parse('11.0\n0011\n10.0\n010.'))).toEqual({
    effort: 3.7,
    stars: 1,
    level: 'easy',
    techniques: { pair: 1, gap: 1, count: 1 },
  });
});

test.each(GAME_NAMES)('%s: the level is that of grade, and limits the stars', (game) => {
  const options = fc.record({
    size: fc.constantFrom(6, 8, 10),
    level: fc.constantFrom(...LEVELS),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(options, ({ size, level, seed }) => {
      const { puzzle, solution } = generate({ game, size, level, seed });
      const rating = rate(puzzle);
      expect(rating.level).toBe(level);
      expect(STARS_OF_LEVEL[level]).toContain(rating.stars);
      const nearlyFull = solution.with(puzzle.givens.indexOf(null), null);
      const last = rate({ ...puzzle, givens: nearlyFull });
      expect(last.stars).toBe(1);
      expect(Object.values(last.techniques)).toEqual([1]);
      expect(last.effort).toBeLessThan(rating.effort);
    }),
  );
});

test.each(GAME_NAMES)('%s: there is a rating exactly if there is one solution', (game) => {
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.nat(), fc.constantFrom(null, 1), (seed, pick, value) => {
      const { puzzle } = generate({ game, size: 6, level: 'expert', seed });
      const changed = { ...puzzle, givens: puzzle.givens.with(pick % 36, value) };
      const { count } = countSolutions(changed);
      verdicts.add(count);
      expect(rate(changed)?.level).toBe(count === 1 ? grade(changed) : undefined);
    }),
    { numRuns: 150 },
  );
  expect(verdicts).toEqual(new Set([0, 1, 2]));
});

test('a puzzle that even deep what-ifs do not finish has seven stars', () => {
  const puzzle = decode('T1As2G7p0ZOuF3slSWBCAlVaYdz5votJ3f0NkDbWLhqLKYF1');
  expect(solve(puzzle, { deep: true }).status).toBe('stuck');
  expect(rate(puzzle)).toMatchObject({ stars: 7, level: null });
});

test('a malformed puzzle is refused', () => {
  expect(() => rate({ ...blankPuzzle('takuzu', 4, 4), givens: [] })).toThrow(
    refusedAs('BAD_PUZZLE', 'givens'),
  );
});

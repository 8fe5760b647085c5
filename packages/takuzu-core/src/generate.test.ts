import { LEVELS } from '@puzzles/grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { encode } from './code';
import { countSolutions } from './count';
import { daily, generate } from './generate';
import { isSolved } from './rules';
import { grade, solve } from './solve';
import { generated, generateOnce } from './testing/arbitraries';

function sample(count: number, options) {
  return Array.from({ length: count }, (_, seed) => generateOnce({ ...options, seed }));
}

function mean(numbers: number[]) {
  return numbers.reduce((sum, number) => sum + number) / numbers.length;
}

test('a puzzle has exactly its level, and one solution by the counter', () => {
  fc.assert(
    fc.property(generated, ({ puzzle, solution, level }) => {
      expect([grade(puzzle), isSolved(puzzle, solution)]).toEqual([level, true]);
      expect(countSolutions(puzzle).solutions).toEqual([solution]);
    }),
  );
});

test.each(LEVELS)('every even square from 6 to 30 can be %s', (level) => {
  for (let size = 6; size <= 30; size += 2) {
    const { puzzle } = generate({ size, level, seed: size });
    expect([puzzle.width, puzzle.height, grade(puzzle)]).toEqual([size, size, level]);
  }
});

test.each([
  [30, 8],
  [8, 30],
  [14, 6],
  [4, 4],
  [5, 5],
])('%i×%i works, though its lines have few patterns', (width, height) => {
  expect(grade(generate({ width, height, level: 'hard', seed: 1 }).puzzle)).toBe('hard');
});

test.each([
  { size: 4, level: 'medium' },
  { width: 6, height: 16 },
])('there is no %j', (options) => {
  expect(outcome(() => generate({ ...options, seed: 1 }))).toMatch(/^GAVE_UP/);
});

test('without a level, the longer side decides', () => {
  const levels = [8, 9, 12, 13].map((height) => generate({ width: 8, height, seed: 1 }).level);
  expect(levels).toEqual(['easy', 'medium', 'medium', 'hard']);
});

test('with no options it makes a 10×10, and tells the seed that makes it again', () => {
  const made = generate();
  expect(made).toMatchObject({ puzzle: { width: 10, height: 10, distinctLines: true }, level: 'medium' });
  expect(generate({ seed: made.seed })).toEqual(made);
});

test('seeds give different puzzles, and a number is the same as its digits', () => {
  expect(new Set(sample(100, { size: 6 }).map(({ puzzle }) => encode(puzzle))).size).toBe(100);
  expect(generate({ seed: '7' }).puzzle).toEqual(generate({ seed: 7 }).puzzle);
});

test.each([
  { size: 3 },
  { size: 31 },
  { level: 'evil' },
  { seed: NaN },
  { distinctLines: 1 },
  { largerRegions: true },
  null,
])('the options %j are refused', (options) => {
  expect(outcome(() => generate(options))).toMatch(/^BAD_OPTION/);
});

test('a classic 14×14 leaves about 150 cells to fill', () => {
  const empty = mean(
    sample(60, { size: 14 }).map(({ puzzle }) => puzzle.givens.filter((given) => given === null).length),
  );
  expect(empty).toBeGreaterThan(145);
  expect(empty).toBeLessThan(160);
});

test('each cell is a disc about half of the time', () => {
  const grids = sample(500, { size: 8 }).map(({ solution }) => solution);
  for (const cell of grids[0].keys())
    expect(Math.abs(mean(grids.map((grid) => grid[cell])) - 0.5)).toBeLessThan(0.1);
});

test.each([6, 10, 14])(
  'in an expert of side %i, most chains have at most 5 links and none has over 10',
  (size) => {
    const puzzles = sample(50, { size, level: 'expert' }).map(({ puzzle }) =>
      solve(puzzle).steps.flatMap((step) => (step.technique === 'what-if' ? [step.chain.length] : [])),
    );
    expect(puzzles.flat().length).toBeGreaterThan(10);
    for (const lengths of puzzles.filter(({ length }) => length > 0)) {
      lengths.sort((a, b) => a - b);
      expect(lengths[lengths.length >> 1]).toBeLessThanOrEqual(5);
      expect(lengths.at(-1)).toBeLessThanOrEqual(10);
    }
  },
);

test('the daily is a 10×10 at the level of its weekday', () => {
  const week = [21, 22, 23, 24, 25, 26, 27].map((day) => daily(`2026-12-${day}`).puzzle);
  expect(week.map(grade)).toEqual(['easy', 'medium', 'medium', 'hard', 'hard', 'expert', 'medium']);
  expect(week.every(({ width, height }) => width === 10 && height === 10)).toBe(true);
  expect(outcome(() => daily('2026-02-30'))).toMatch(/^BAD_OPTION/);
});

import { LEVELS } from '@puzzles/grid';
import { cellsByRegion } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { encode } from './code';
import { countSolutions } from './count';
import { daily, generate, type GenerateOptions } from './generate';
import { isSolved } from './rules';
import { findSteps, grade, solve } from './solve';
import { generated, generateOnce } from './testing/arbitraries';
import { withStep } from './testing/drawn';

function puzzlesOf(count: number, options: GenerateOptions) {
  return [...Array(count).keys()].map((seed) => generateOnce({ ...options, seed }).puzzle);
}

test('a puzzle has exactly its level, and one solution by the counter', () => {
  fc.assert(
    fc.property(generated, ({ puzzle, solution, level }) => {
      expect(grade(puzzle)).toBe(level);
      expect(isSolved(puzzle, solution)).toBe(true);
      expect(countSolutions(puzzle)).toEqual({ count: 1, gaveUp: false, solutions: [solution] });
    }),
    { numRuns: 200 },
  );
});

test.each([
  [5, 5],
  [9, 9],
  [15, 15],
  [30, 30],
  [4, 30],
  [30, 4],
  [4, 5],
])('%i×%i works at every level, with both kinds of regions', (width, height) => {
  for (const largerRegions of [false, true]) {
    const puzzles = LEVELS.map((level) => generate({ width, height, level, largerRegions, seed: 1 }).puzzle);
    expect(puzzles.map(grade)).toEqual(LEVELS);
    expect(puzzles).toMatchObject(LEVELS.map(() => ({ width, height })));
  }
});

test.each([
  [false, [5], [1, 2, 3, 4, 5]],
  [true, [6, 7], [1, 2, 3, 4, 5, 6, 7]],
])(
  'with largerRegions %s, the largest region has %j cells, in a mix of %j',
  (largerRegions, largest, mix) => {
    const sizes = puzzlesOf(60, { size: 5, level: 'easy', largerRegions }).map(({ regions }) =>
      cellsByRegion(regions).map(({ length }) => length),
    );
    expect(new Set(sizes.map((each) => Math.max(...each)))).toEqual(new Set(largest));
    expect(new Set(sizes.flat())).toEqual(new Set(mix));
  },
);

test('singles, pairs and triples do not finish a medium puzzle without pointing', () => {
  const others = [
    'hidden-single',
    'naked-single',
    'naked-pair',
    'hidden-pair',
    'naked-triple',
    'hidden-triple',
  ] as const;
  for (const puzzle of puzzlesOf(100, { size: 5, level: 'medium' })) {
    let position = { grid: puzzle.givens };
    const next = () => others.flatMap((technique) => findSteps(puzzle, position, technique))[0];
    for (let step; (step = next());) position = withStep(puzzle, position, step);
    expect(position.grid).toContain(null);
  }
});

test.each([
  ['easy', false, 28, 36],
  ['medium', false, 23, 29],
  ['hard', false, 20, 26],
  ['expert', false, 15, 22],
  ['easy', true, 30, 40],
  ['expert', true, 20, 40],
] as const)('%s 8×8 with largerRegions %s gives %i to %i percent', (level, largerRegions, least, most) => {
  const cells = puzzlesOf(60, { level, largerRegions }).flatMap(({ givens }) => givens);
  const percent = (100 * cells.filter((given) => given !== null).length) / cells.length;
  expect(percent).toBeGreaterThan(least);
  expect(percent).toBeLessThan(most);
});

test.each([5, 8, 12])(
  'in an expert of side %i, most chains have at most 5 links and none has over 10',
  (size) => {
    for (const puzzle of puzzlesOf(30, { size, level: 'expert' })) {
      const lengths = solve(puzzle).steps.flatMap((step) => ('chain' in step ? [step.chain.length] : []));
      expect(lengths.filter((length) => length <= 5).length).toBeGreaterThan(lengths.length / 2);
      expect(Math.max(...lengths)).toBeLessThanOrEqual(10);
    }
  },
);

test('with no options it makes a medium 8×8, and tells the seed that makes it again', () => {
  const made = generate();
  expect(made).toMatchObject({ puzzle: { width: 8, height: 8 }, level: 'medium' });
  expect(generate({ seed: made.seed })).toEqual(made);
});

test('seeds give different puzzles, and a number is the same as its digits', () => {
  expect(new Set(puzzlesOf(100, { size: 5 }).map(encode)).size).toBe(100);
  expect(generate({ seed: '7' }).puzzle).toEqual(generate({ seed: 7 }).puzzle);
});

test.each([
  { width: 3 },
  { height: 31 },
  { size: '8' },
  { level: 'Hard' },
  { largerRegions: 'yes' },
  { distinctLines: true },
])('the options %j are refused', (options) => {
  expect(outcome(() => generate(options))).toMatch(/^BAD_OPTION/);
});

test('the dailies are 8×8 at the level of their weekday', () => {
  const puzzles = [21, 22, 25, 26].map((day) => daily(`2026-12-${day}`).puzzle);
  expect(puzzles.map(grade)).toEqual(LEVELS);
  expect(puzzles.map(({ givens }) => givens.length)).toEqual([64, 64, 64, 64]);
  expect(outcome(() => daily('25-12-2026'))).toMatch(/^BAD_OPTION/);
});

import { LEVELS } from '@puzzles/grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { countSolutions } from './count';
import { opposite, type Puzzle } from './puzzle';
import { findSteps, grade, nextStep, solve } from './solve';
import type { Step, Technique } from './step';
import { TECHNIQUES } from './techniques';
import {
  generated,
  generatedOfAnyKind,
  partOfGrid,
  scattered,
  scatteredVariants,
  withSomeSigns,
} from './testing/arbitraries';
import { drawn, emptyPuzzle, withPieces } from './testing/drawn';

const SIMPLEST_FIRST = Object.keys(TECHNIQUES) as Technique[];

function hardestLevel(steps: Step[]) {
  return LEVELS[Math.max(0, ...steps.map(({ technique }) => LEVELS.indexOf(TECHNIQUES[technique])))];
}

function mirrored(puzzle: Puzzle): Puzzle {
  const { width, givens } = puzzle;
  return { ...puzzle, givens: givens.map((_, cell) => givens[cell + width - 1 - 2 * (cell % width)]) };
}

function rotated(puzzle: Puzzle): Puzzle {
  const { width, height, givens } = puzzle;
  const turned = givens.map(
    (_, cell) => givens[(height - 1 - (cell % height)) * width + Math.floor(cell / height)],
  );
  return { ...puzzle, width: height, height: width, givens: turned };
}

function swapped(puzzle: Puzzle): Puzzle {
  return { ...puzzle, givens: puzzle.givens.map((given) => (given === null ? null : opposite(given))) };
}

test('solve takes the steps of nextStep to the solution, and its hardest is of the level', () => {
  fc.assert(
    fc.property(generatedOfAnyKind, ({ puzzle, solution, level }) => {
      const { status, grid, steps } = solve(puzzle);
      expect([status, grid, hardestLevel(steps)]).toEqual(['solved', solution, level]);
      expect(JSON.parse(JSON.stringify(steps))).toStrictEqual(steps);
      let reached = puzzle.givens;
      for (const step of steps) {
        expect(nextStep(puzzle, { grid: reached })).toEqual(step);
        reached = withPieces(reached, step.place);
      }
      expect(nextStep(puzzle, { grid: reached })).toBeNull();
    }),
  );
});

test('from any true position, every step is true, and nextStep is one of the simplest', () => {
  fc.assert(
    fc.property(generatedOfAnyKind, fc.nat(60), ({ puzzle, solution, level }, taken) => {
      const { steps } = solve(puzzle);
      const played = withPieces(
        puzzle.givens,
        steps.slice(0, taken % steps.length).flatMap(({ place }) => place),
      );
      const grid = played.with(taken % played.length, solution[taken % played.length]);
      fc.pre(grid.includes(null));
      const all = SIMPLEST_FIRST.flatMap((technique) => findSteps(puzzle, { grid }, technique));
      const pieces = all.flatMap(({ place }) => place);
      expect(pieces.filter(({ cell, value }) => grid[cell] !== null || solution[cell] !== value)).toEqual([]);
      expect(nextStep(puzzle, { grid })?.technique).toBe(all[0].technique);
      expect(LEVELS.indexOf(TECHNIQUES[all[0].technique])).toBeLessThanOrEqual(LEVELS.indexOf(level));
    }),
  );
});

test('rotating, mirroring or swapping the kinds keeps the level', () => {
  fc.assert(
    fc.property(generated, ({ puzzle, level }) => {
      expect([rotated, mirrored, swapped].map((change) => grade(change(puzzle)))).toEqual([
        level,
        level,
        level,
      ]);
    }),
  );
});

test('on any givens, grade, solve and the counter agree', () => {
  const thinned = fc.tuple(fc.integer({ min: 6, max: 9 }), fc.integer({ min: 25, max: 60 }), fc.nat());
  const puzzles = fc.oneof(
    scattered(2, 8),
    scatteredVariants(2, 7),
    thinned.map(([size, percent, seed]) => partOfGrid(size, size, percent, seed).puzzle),
  );
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const { status, grid, steps } = solve(puzzle);
      const { solutions } = countSolutions(puzzle);
      expect(grade(puzzle)).toBe(status === 'solved' ? hardestLevel(steps) : null);
      if (status !== 'stuck') expect(solutions).toEqual(status === 'solved' ? [grid] : []);
      for (const solution of solutions)
        expect(grid.map((value, cell) => value ?? solution[cell])).toEqual(solution);
    }),
    { numRuns: 400 },
  );
});

test.each([
  [50, 50],
  [49, 31],
  [12, 40],
  [33, 12],
])('a %i×%i board is solved and graded', (width, height) => {
  const { puzzle, solution } = partOfGrid(width, height, 50, 1);
  let { givens } = puzzle;
  for (let reached; (reached = solve({ ...puzzle, givens }).grid).includes(null);) {
    // Each round adds givens in some of the places where the givens leave a choice.
    const open = [...reached.keys()].filter((cell) => reached[cell] === null).filter((_, i) => i % 3 === 0);
    givens = withPieces(
      givens,
      open.map((cell) => ({ cell, value: solution[cell] })),
    );
  }
  const { grid, steps } = solve({ ...puzzle, givens });
  expect([grid, grade({ ...puzzle, givens })]).toEqual([solution, hardestLevel(steps)]);
});

test('signs count in both words of a long line', () => {
  const { puzzle, solution } = partOfGrid(34, 33, 30, 1);
  const signed = withSomeSigns(puzzle, 45, 1, solution);
  const { grid, steps } = solve(signed);
  expect(grid.map((value, cell) => value ?? solution[cell])).toEqual(solution);
  const open = signed.signs.filter(({ cells }) => cells.filter((cell) => grid[cell] === null).length === 1);
  expect([open, steps.some((step) => step.technique === 'equal-pair')]).toEqual([[], true]);
  expect(countSolutions({ ...signed, givens: solution }).count).toBe(1);
});

test('an empty 50×50 board is stuck', () => {
  const puzzle = emptyPuzzle(50);
  expect(solve(puzzle)).toEqual({ status: 'stuck', grid: puzzle.givens, steps: [] });
  expect([grade(puzzle), nextStep(puzzle, { grid: puzzle.givens })]).toEqual([null, null]);
});

test.each(['111... ......', '11.00. ......', '0101 .... 0101 ....'])(
  '%s is a contradiction, with no level',
  (drawing) => {
    expect([solve(drawn(drawing)).status, grade(drawn(drawing))]).toEqual(['contradiction', null]);
  },
);

test('a position that breaks a rule has no steps', () => {
  const position = { grid: drawn('111... .00...').givens };
  expect(nextStep(emptyPuzzle(6, 2), position)).toBeNull();
  expect(findSteps(emptyPuzzle(6, 2), position, 'pair')).toEqual([]);
});

test('of two steps of one technique, the one in the fuller line comes first', () => {
  const puzzle = drawn('11...... ........ 00..1..0 ........');
  expect(nextStep(puzzle, { grid: puzzle.givens })).toMatchObject({ line: { direction: 'row', index: 2 } });
});

test('an unknown technique is refused', () => {
  const puzzle = emptyPuzzle(4);
  expect(outcome(() => findSteps(puzzle, { grid: puzzle.givens }, 'toString'))).toMatch(/^BAD_OPTION/);
});

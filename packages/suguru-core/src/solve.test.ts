import { LEVELS } from '@puzzles/grid';
import { connectRegions } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { countSolutions } from './count';
import type { Position, Puzzle } from './puzzle';
import { findSteps, grade, nextStep, nextUsefulStep, solve } from './solve';
import type { Step, Technique } from './step';
import { TECHNIQUES } from './techniques';
import { generated, partOfGrid, scattered, withoutSingles } from './testing/arbitraries';
import { drawn, emptyPuzzle, withStep } from './testing/drawn';

const SIMPLEST_FIRST = Object.keys(TECHNIQUES) as Technique[];

function hardestLevel(steps: Step[]) {
  return LEVELS.findLast(
    (level) => level === 'easy' || steps.some(({ technique }) => TECHNIQUES[technique] === level),
  );
}

/** The puzzle of this size that takes each cell from `source(cell)`. */
function moved(
  { regions, givens }: Puzzle,
  width: number,
  height: number,
  source: (cell: number) => number,
): Puzzle {
  return {
    game: 'suguru',
    width,
    height,
    regions: connectRegions(width, height, (a, b) => regions[source(a)] === regions[source(b)]),
    givens: givens.map((_, cell) => givens[source(cell)]),
  };
}

function follow(puzzle: Puzzle, next: typeof nextStep) {
  const steps: Step[] = [];
  let position: Position = { grid: puzzle.givens };
  for (let step; (step = next(puzzle, position)); position = withStep(puzzle, position, step))
    steps.push(step);
  return { grid: position.grid, steps };
}

test('solve takes the steps of nextStep to the solution, and its hardest is of the level', () => {
  fc.assert(
    fc.property(generated, ({ puzzle, solution, level }) => {
      const solved = solve(puzzle);
      expect(solved).toEqual({ status: 'solved', grid: solution, steps: follow(puzzle, nextStep).steps });
      expect(hardestLevel(solved.steps)).toBe(level);
      expect(JSON.parse(JSON.stringify(solved))).toStrictEqual(solved);
    }),
  );
});

test('useful steps finish the puzzle too, at the same level', () => {
  fc.assert(
    fc.property(generated, ({ puzzle, solution, level }) => {
      const { grid, steps } = follow(puzzle, nextUsefulStep);
      expect([grid, hardestLevel(steps)]).toEqual([solution, level]);
    }),
  );
});

test('from any true position, every step is true, and nextStep is one of the simplest', () => {
  fc.assert(
    fc.property(withoutSingles, ({ puzzle, position, solution }) => {
      const all = SIMPLEST_FIRST.flatMap((technique) => findSteps(puzzle, position, technique));
      const isTrue = ({ cell, value }) => solution[cell] === value;
      expect(all.flatMap(({ place }) => place).every(isTrue)).toBe(true);
      expect(all.flatMap(({ eliminate }) => eliminate).filter(isTrue)).toEqual([]);
      expect(nextStep(puzzle, position)?.technique).toBe(all[0]?.technique);
    }),
  );
});

test('rotating or mirroring keeps the level', () => {
  fc.assert(
    fc.property(generated, ({ puzzle, level }) => {
      const { width, height } = puzzle;
      const mirrored = moved(puzzle, width, height, (cell) => cell + width - 1 - 2 * (cell % width));
      const rotated = moved(
        puzzle,
        height,
        width,
        (cell) => (height - 1 - (cell % height)) * width + Math.floor(cell / height),
      );
      expect([grade(mirrored), grade(rotated)]).toEqual([level, level]);
    }),
  );
});

test('on any givens, grade, solve and the counter agree', () => {
  const thinned = fc
    .tuple(fc.integer({ min: 10, max: 50 }), fc.nat(), fc.boolean())
    .map((rest) => partOfGrid(5, 6, ...rest).puzzle);
  fc.assert(
    fc.property(fc.oneof(scattered(2, 6), thinned), (puzzle) => {
      const { status, grid, steps } = solve(puzzle);
      const { solutions } = countSolutions(puzzle);
      expect(grade(puzzle)).toBe(status === 'solved' ? hardestLevel(steps) : null);
      const kept = solutions.filter((full) =>
        grid.every((digit, cell) => (digit ?? full[cell]) === full[cell]),
      );
      expect(solutions).toEqual({ solved: [grid], stuck: kept, contradiction: [] }[status]);
    }),
    { numRuns: 400 },
  );
});

test('a 50×50 board is solved and graded', () => {
  const { puzzle, solution } = partOfGrid(50, 50, 60, 1);
  const reached = solve(puzzle).grid;
  const proper = {
    ...puzzle,
    givens: solution.map((digit, cell) => (reached[cell] === null ? digit : puzzle.givens[cell])),
  };
  const { grid, steps } = solve(proper);
  expect([grid, grade(proper)]).toEqual([solution, hardestLevel(steps)]);
});

test('an empty 50×50 board is stuck', () => {
  const puzzle = emptyPuzzle(50, 2, 2);
  expect(solve(puzzle)).toEqual({ status: 'stuck', grid: puzzle.givens, steps: [] });
  expect([grade(puzzle), nextUsefulStep(puzzle, { grid: puzzle.givens })]).toEqual([null, null]);
});

test.each(['a=1 a / a a=1', 'a b / b c', 'a a / b b', 'a a b / b b=1 b'])(
  '%s is a contradiction, with no level',
  (drawing) => {
    const { puzzle } = drawn(drawing);
    expect([solve(puzzle).status, grade(puzzle)]).toEqual(['contradiction', null]);
  },
);

test.each([
  ['breaks a rule', 'a=1 a=1 a / a a a5'],
  ['leaves a cell no candidate', 'a=1 a1 a / a a a5'],
  ['leaves a digit no place', 'a12 a12 / a123 a3'],
])('a position that %s has no steps', (_, drawing) => {
  const { puzzle, position } = drawn(drawing);
  expect([nextStep(puzzle, position), nextUsefulStep(puzzle, position)]).toEqual([null, null]);
  expect(findSteps(puzzle, position, 'naked-single')).toEqual([]);
});

test('of two singles, the one in the fuller region comes first', () => {
  const { puzzle, position } = drawn(`
    a234  a234 b   b=3
    a1234 a234 b=4 b=2`);
  expect(nextStep(puzzle, position)?.place).toEqual([{ cell: 2, value: 1 }]);
});

test('an unknown technique is refused', () => {
  const { puzzle, position } = drawn('a a / a a');
  expect(outcome(() => findSteps(puzzle, position, 'toString'))).toMatch(/^BAD_OPTION/);
});

import { expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { analyse, countSolutions, findSteps, GAME_NAMES, generate, nextStep, solve } from './index';

test.each(GAME_NAMES)(
  '%s: deep-what-if is used only if it is asked for, and only where nothing else is left',
  (game) => {
    const { puzzle, solution } = generate({ game, size: 8, stars: 7, seed: 1 });
    const plain = solve(puzzle);
    const deep = solve(puzzle, { deep: true });
    expect([plain.status, deep.status, deep.grid]).toEqual(['stuck', 'solved', solution]);
    expect(deep.steps.slice(0, plain.steps.length)).toEqual(plain.steps);
    expect([puzzle, puzzle].map(solve)).toEqual([plain, plain]);

    const struck = plain.steps.flatMap(({ eliminate = [] }) => eliminate);
    const digitsOf = (cell) =>
      puzzle.regions.filter((region) => region === puzzle.regions[cell]).map((_, i) => i + 1);
    const notesOf = (cell) =>
      digitsOf(cell).filter((digit) => !struck.some((each) => each.cell === cell && each.value === digit));
    const position = {
      grid: plain.grid,
      ...(game === 'suguru' && { notes: plain.grid.map((_, cell) => notesOf(cell)) }),
    };
    expect(nextStep(puzzle, position)).toBeNull();
    const step = nextStep(puzzle, position, { deep: true });
    expect(step).toEqual(deep.steps[plain.steps.length]);
    expect(step.technique).toBe('deep-what-if');

    const all = findSteps(puzzle, position, 'deep-what-if');
    expect(all.map(({ suppose }) => suppose)).toContainEqual(step.suppose);
    expect(all.filter(({ suppose }) => solution[suppose.cell] === suppose.value)).toEqual([]);
    expect(() => solve(puzzle, { deep: 1 })).toThrow(refusedAs('BAD_OPTION', 'deep'));
    expect(() => nextStep(puzzle, position, { depth: 2 })).toThrow(refusedAs('BAD_OPTION', 'depth'));
  },
);

test.each([
  [6, 16],
  [16, 6],
  [4, 7],
  [8, 36],
  [5, 15],
  [7, 37],
])('an empty %i×%i Takuzu has too few different lines', (width, height) => {
  const puzzle = {
    game: 'takuzu',
    width,
    height,
    distinctLines: true,
    givens: Array(width * height).fill(null),
  };
  expect(countSolutions(puzzle, { budget: 1 })).toEqual({ count: 0, gaveUp: false, solutions: [] });
  expect(analyse(puzzle).verdict).toBe('none');
  expect(countSolutions({ ...puzzle, distinctLines: false }).count).toBe(2);
});

test.each([
  [4, 6],
  [6, 14],
  [8, 34],
  [5, 14],
  [7, 36],
])('a %i×%i Takuzu has just enough of them to be searched', (width, height) => {
  const puzzle = {
    game: 'takuzu',
    width,
    height,
    distinctLines: true,
    givens: Array(width * height).fill(null),
  };
  expect(countSolutions(puzzle, { budget: 1 }).gaveUp).toBe(true);
});

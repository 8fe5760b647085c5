import type { Level } from '@puzzles/grid';
import { expect, test } from 'vitest';
import type { Puzzle } from '../puzzle';
import { findSteps, nextStep } from '../solve';
import type { Step, Technique } from '../step';
import { TECHNIQUES } from '../techniques';
import { generateOnce } from '../testing/arbitraries';
import { withPieces } from '../testing/drawn';

/** Rows first, then columns. */
function lineNumber(step: Step): number {
  return 'line' in step ? step.line.index + (step.line.direction === 'row' ? 0 : 100) : Infinity;
}

/**
 * How often a solver who follows `nextStep` needs a technique of `level`. The number depends on which line is
 * taken at those points. The generator's range is for taking the first, with all that follows in it.
 */
function timesNeeded(puzzle: Puzzle, level: Level): number {
  const ids = (Object.keys(TECHNIQUES) as Technique[]).filter(
    (id) => TECHNIQUES[id] === level && id !== 'what-if',
  );
  let times = 0;
  let grid = puzzle.givens;
  for (let step; (step = nextStep(puzzle, { grid }));) {
    let taken = [step];
    if (TECHNIQUES[step.technique] === level) times++;
    if (ids.includes(step.technique)) {
      const all = ids.flatMap((id) => findSteps(puzzle, { grid }, id));
      const first = Math.min(...all.map(lineNumber));
      taken = all.filter((each) => lineNumber(each) === first);
    }
    grid = withPieces(
      grid,
      taken.flatMap(({ place }) => place),
    );
  }
  expect(grid).not.toContain(null);
  return times;
}

test.each([
  ['medium', 10, 4, 9],
  ['hard', 10, 2, 4],
  ['hard', 14, 3, 7],
  ['expert', 10, 1, 3],
] as const)('at %s, a puzzle of side %i needs its level from %i to %i times', (level, size, fewest, most) => {
  const counts = Array.from({ length: 60 }, (_, seed) =>
    timesNeeded(generateOnce({ size, level, seed }).puzzle, level),
  );
  expect(Math.max(...counts)).toBe(most);
  // After many failed tries, the generator accepts fewer.
  expect(counts.filter((count) => count < fewest).length).toBeLessThanOrEqual(3);
});

import { conflicts, countSolutions, grade, type Puzzle } from '@puzzles/games';
import type { Verdict } from '@puzzles/games/internal';

/** What building and checking a puzzle takes, in the counters' unit of work: for any, and for each cell. */
const SETUP = 6000;
const SETUP_PER_CELL = 50;
/** The first budget of a count, for each cell. Most wrong readings fail within it. */
const FIRST_TRY_PER_CELL = 50;
/** A counter does not say how much work it did, so it is given more and more, and charged for all of it. */
const GROWTH = 4;

/** The work that is left, in cells examined. */
export interface Budget {
  left: number;
}

/** The cells of the givens that break a rule. */
export function cellsInConflict(puzzle: Puzzle): number[] {
  return conflicts(puzzle, puzzle.givens).flatMap(({ cells }) => cells);
}

/** The cells in which two solutions differ; none unless two are found with this much work. */
export function cellsLeftOpen(puzzle: Puzzle, work: number): number[] {
  const { solutions } = countSolutions(puzzle, { budget: work });
  if (solutions.length < 2) return [];
  return [...puzzle.givens.keys()].filter((cell) => solutions[0][cell] !== solutions[1][cell]);
}

/** Charges for making one puzzle of this many cells. */
export function chargeSetup(budget: Budget, cells: number): void {
  budget.left -= SETUP + SETUP_PER_CELL * cells;
}

/** What one count with this much work shows. */
export function countOnce(puzzle: Puzzle, work: number): Verdict {
  const { count, gaveUp } = countSolutions(puzzle, { budget: work });
  if (count > 1) return 'several';
  if (gaveUp) return 'unknown';
  return count === 1 ? 'unique' : 'none';
}

/** Counts a puzzle's solutions with at most about `most` of the budget. */
export function judgeByCounting(puzzle: Puzzle, budget: Budget, most: number): Verdict {
  const cells = puzzle.givens.length;
  for (let allowed = FIRST_TRY_PER_CELL * cells; ; allowed *= GROWTH) {
    const verdict = countOnce(puzzle, Math.min(allowed, most));
    budget.left -= Math.min(allowed, most);
    if (verdict !== 'unknown' || allowed >= most || budget.left <= 0) return verdict;
  }
}

/** Counts, and if that gives up, deduces: deduction never guesses, so a finished board has one solution. */
export function judgeThoroughly(puzzle: Puzzle, work: number): Verdict {
  const verdict = countOnce(puzzle, work);
  return verdict === 'unknown' && grade(puzzle) !== null ? 'unique' : verdict;
}

import type { CountOptions } from '@puzzles/grid';
import { readCountOptions } from '@puzzles/grid/internal';
import { Search } from './count/search';
import { checkPuzzle, type Grid, type Puzzle } from './puzzle';

/** What `countSolutions` found. */
export interface Count {
  /** How many solutions were found, at most `limit`. */
  count: number;
  /** Whether the budget ran out first, so that there may be more. */
  gaveUp: boolean;
  /** The first two solutions found. */
  solutions: Grid[];
}

const DEFAULT_BUDGET = 200_000_000;

/** Counts solutions by a search written from the rules alone, so that it can check the solver and the generator. */
export function countSolutions(puzzle: Puzzle, options: CountOptions = {}): Count {
  checkPuzzle(puzzle);
  const { limit, budget } = readCountOptions(options, DEFAULT_BUDGET);
  const search = new Search(puzzle, limit, budget);
  search.run();
  return { count: search.count, gaveUp: search.gaveUp, solutions: search.solutions };
}

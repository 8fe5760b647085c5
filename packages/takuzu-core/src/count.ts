import type { CountOptions } from '@puzzles/grid';
import { readCountOptions } from '@puzzles/grid/internal';
import { searchSolutions, type Count } from './count/search';
import { checkPuzzle, type Puzzle } from './puzzle';

export type { Count };

/** In cells examined. It lasts a few seconds at most. */
const DEFAULT_BUDGET = 60_000_000;

/** Counts solutions by a search written from the rules alone, so that it can check the solver and generator. */
export function countSolutions(puzzle: Puzzle, options: CountOptions = {}): Count {
  checkPuzzle(puzzle);
  const { limit, budget } = readCountOptions(options, DEFAULT_BUDGET);
  return searchSolutions(puzzle, limit, budget);
}

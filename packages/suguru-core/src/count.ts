import { checkOptionNames, wholeOption } from '@puzzles/grid';
import { Search } from './count/search';
import { checkPuzzle, type Grid, type Puzzle } from './puzzle';

/** What `countSolutions` takes. */
export interface CountOptions {
  /** Stop at this many solutions. The default, 2, tells none from one from several. */
  limit?: number;
  /** The most work to do, in cells looked at. The default ends any search within seconds. */
  budget?: number;
}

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
  checkOptionNames(options, ['limit', 'budget']);
  const { limit = 2, budget = DEFAULT_BUDGET } = options;
  const search = new Search(
    puzzle,
    limit === Infinity ? limit : wholeOption('limit', limit, 1),
    wholeOption('budget', budget, 1),
  );
  search.run();
  return { count: search.count, gaveUp: search.gaveUp, solutions: search.solutions };
}

import { checkOptionNames, wholeOption } from '@puzzles/grid';
import { DISC, EITHER, RING } from './count/narrow';
import { SearchState } from './count/state';
import { checkPuzzle, type Piece, type Puzzle } from './puzzle';

/** How far `countSolutions` goes. */
export interface CountOptions {
  /** Stop at this many solutions; 2 if left out, which is enough to tell whether there is just one. */
  limit?: number;
  /** Give up after this much work, counted in cells examined. The default lasts a few seconds at most. */
  budget?: number;
}

/** What `countSolutions` found. */
export interface Count {
  /** The number of solutions, up to the limit. If `gaveUp` is set, there may be more. */
  count: number;
  /** Whether the budget ran out before the search ended. */
  gaveUp: boolean;
  /** The first two solutions found. */
  solutions: (readonly Piece[])[];
}

const DEFAULT_BUDGET = 60_000_000;

/** The open cell whose lines are fullest and have met most dead ends, since that fails soonest. */
function cellToTry(state: SearchState): number {
  let tightest = state.rows[0];
  let most = 0;
  for (const family of [state.rows, state.columns]) {
    for (const line of family) {
      if (line.open === 0 || line.trouble / line.open <= most) continue;
      tightest = line;
      most = line.trouble / line.open;
    }
  }
  let best = -1;
  most = 0;
  for (const cell of tightest.cells) {
    if (state.kinds[cell] !== EITHER) continue;
    const crossing = tightest.family === state.rows ? state.columnOf(cell) : state.rowOf(cell);
    if (crossing.trouble / crossing.open <= most) continue;
    best = cell;
    most = crossing.trouble / crossing.open;
  }
  return best;
}

/** Counts solutions by a search written from the rules alone, so that it can check the solver and generator. */
export function countSolutions(puzzle: Puzzle, options: CountOptions = {}): Count {
  checkPuzzle(puzzle);
  checkOptionNames(options, ['limit', 'budget']);
  const { limit = 2, budget = DEFAULT_BUDGET } = options;
  wholeOption('limit', limit, 1);
  wholeOption('budget', budget, 1);
  const state = new SearchState(puzzle);
  const result: Count = { count: 0, gaveUp: false, solutions: [] };

  function search(): void {
    if (!state.settle()) return;
    const decided = state.decided.length;
    if (decided === state.kinds.length) {
      if (++result.count <= 2)
        result.solutions.push(Array.from(state.kinds, (kind) => (kind === DISC ? 1 : 0)));
      return;
    }
    const cell = cellToTry(state);
    for (const kind of [RING, DISC]) {
      if (result.count === limit) return;
      if (state.work >= budget) return void (result.gaveUp = true);
      state.decide(cell, kind);
      search();
      state.reopen(decided);
    }
  }

  search();
  return result;
}

import type { CountOptions } from '@puzzles/grid';
import { readCountOptions } from '@puzzles/grid/internal';
import { cellToTry, kindsToTry } from './count/choose';
import { DISC } from './count/narrow';
import { SearchState } from './count/state';
import { checkPuzzle, type Piece, type Puzzle } from './puzzle';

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

/** Counts solutions by a search written from the rules alone, so that it can check the solver and generator. */
export function countSolutions(puzzle: Puzzle, options: CountOptions = {}): Count {
  checkPuzzle(puzzle);
  const { limit, budget } = readCountOptions(options, DEFAULT_BUDGET);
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
    for (const kind of kindsToTry(state, cell)) {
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

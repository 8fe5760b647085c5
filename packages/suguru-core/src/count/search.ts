import { bitCount, lowestBit } from '@puzzles/grid/internal';
import type { Grid, Puzzle } from '../puzzle';
import { SearchState } from './state';

/** What `countSolutions` found. */
export interface Count {
  /** The number of solutions, up to the limit. If `gaveUp` is set, there may be more. */
  count: number;
  /** Whether the budget ran out before the search ended. */
  gaveUp: boolean;
  /** The first two solutions found. */
  solutions: Grid[];
}

class Search {
  count = 0;
  gaveUp = false;
  readonly solutions: Grid[] = [];

  private readonly state: SearchState;
  private readonly limit: number;
  private readonly budget: number;

  constructor(puzzle: Puzzle, limit: number, budget: number) {
    this.state = new SearchState(puzzle);
    this.limit = limit;
    this.budget = budget;
  }

  run(): void {
    if (this.state.propagate() && this.dropFailingDigits()) this.branch();
  }

  private mayGoOn(): boolean {
    if (this.count >= this.limit) return false;
    this.gaveUp = this.state.work > this.budget;
    return !this.gaveUp;
  }

  /**
   * Tries every digit of every cell once, and drops those that fail at once. On a large board this keeps
   * the search from solving one corner again for each guess made in another. False if a cell loses all.
   */
  private dropFailingDigits(): boolean {
    const { state } = this;
    const { masks } = state;
    for (
      let cell = 0, unchanged = 0;
      unchanged < masks.length;
      cell = (cell + 1) % masks.length, unchanged++
    ) {
      for (
        let rest = masks[cell];
        rest !== 0 && bitCount(masks[cell]) > 1;
        rest &= masks[cell] & (rest - 1)
      ) {
        if (!this.mayGoOn()) return false;
        const digit = rest & -rest;
        const mark = state.mark();
        const holds = state.narrow(cell, digit);
        state.undo(mark);
        if (holds) continue;
        if (!state.narrow(cell, masks[cell] ^ digit)) return false;
        unchanged = -1;
      }
    }
    return true;
  }

  /** The undecided cell with the highest ratio of dead ends to digits left, or -1. */
  private hardestCell(): number {
    const { masks, failures } = this.state;
    this.state.work += masks.length;
    let hardest = -1;
    let most = 0;
    for (let cell = 0; cell < masks.length; cell++) {
      if ((masks[cell] & (masks[cell] - 1)) === 0) continue;
      const hardness = (failures[cell] + 1) / bitCount(masks[cell]);
      if (hardness <= most) continue;
      hardest = cell;
      most = hardness;
    }
    return hardest;
  }

  /**
   * Counts the solutions from here. Each level of recursion fills a cell, so it is no deeper than the board.
   */
  private branch(): void {
    const { state } = this;
    const { masks } = state;
    for (let cell = this.hardestCell(); cell >= 0; cell = this.hardestCell()) {
      if (!this.mayGoOn()) return;
      const digit = masks[cell] & -masks[cell];
      const mark = state.mark();
      if (state.narrow(cell, digit)) this.branch();
      state.undo(mark);
      if (this.count >= this.limit || !state.narrow(cell, masks[cell] ^ digit)) return;
    }
    if (++this.count <= 2) this.solutions.push(Array.from(masks, (mask) => lowestBit(mask) + 1));
  }
}

/** A depth-first search for up to `limit` solutions, which gives up once its work passes `budget`. */
export function searchSolutions(puzzle: Puzzle, limit: number, budget: number): Count {
  const search = new Search(puzzle, limit, budget);
  search.run();
  return { count: search.count, gaveUp: search.gaveUp, solutions: search.solutions };
}

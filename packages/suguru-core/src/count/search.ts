import { bitCount, lowestBit } from '@puzzles/grid/internal';
import type { Grid, Puzzle } from '../puzzle';
import { Options } from './options';

/** A depth-first search for the solutions of one puzzle. */
export class Search {
  count = 0;
  gaveUp = false;
  readonly solutions: Grid[] = [];

  private readonly options: Options;
  private readonly limit: number;
  private readonly budget: number;

  constructor(puzzle: Puzzle, limit: number, budget: number) {
    this.options = new Options(puzzle);
    this.limit = limit;
    this.budget = budget;
  }

  run(): void {
    if (this.options.applyRules() && this.dropHopelessDigits()) this.branch();
  }

  private mayGoOn(): boolean {
    if (this.count >= this.limit) return false;
    this.gaveUp = this.options.work > this.budget;
    return !this.gaveUp;
  }

  /**
   * Tries every digit of every cell once, and drops those that fail at once. On a large board this keeps
   * the search from solving one corner again for each guess made in another. False if a cell loses all.
   */
  private dropHopelessDigits(): boolean {
    const { options } = this;
    const { masks } = options;
    for (let cell = 0, idle = 0; idle < masks.length; cell = (cell + 1) % masks.length, idle++) {
      for (
        let rest = masks[cell];
        rest !== 0 && bitCount(masks[cell]) > 1;
        rest &= masks[cell] & (rest - 1)
      ) {
        if (!this.mayGoOn()) return false;
        const digit = rest & -rest;
        const mark = options.mark();
        const holds = options.narrow(cell, digit);
        options.undo(mark);
        if (holds) continue;
        if (!options.narrow(cell, masks[cell] ^ digit)) return false;
        idle = -1;
      }
    }
    return true;
  }

  /** The open cell with most failures for each digit that it has left, or -1. */
  private hardestCell(): number {
    const { masks, blame } = this.options;
    this.options.work += masks.length;
    let hardest = -1;
    let most = 0;
    for (let cell = 0; cell < masks.length; cell++) {
      if ((masks[cell] & (masks[cell] - 1)) === 0) continue;
      const hardness = (blame[cell] + 1) / bitCount(masks[cell]);
      if (hardness <= most) continue;
      hardest = cell;
      most = hardness;
    }
    return hardest;
  }

  /** Counts the solutions from here. Each level of recursion fills a cell, so it is no deeper than the board. */
  private branch(): void {
    const { options } = this;
    const { masks } = options;
    for (let cell = this.hardestCell(); cell >= 0; cell = this.hardestCell()) {
      if (!this.mayGoOn()) return;
      const digit = masks[cell] & -masks[cell];
      const mark = options.mark();
      if (options.narrow(cell, digit)) this.branch();
      options.undo(mark);
      if (this.count >= this.limit || !options.narrow(cell, masks[cell] ^ digit)) return;
    }
    if (++this.count <= 2) this.solutions.push(Array.from(masks, (mask) => lowestBit(mask) + 1));
  }
}

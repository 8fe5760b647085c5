import { cellsByRegion, touchingCells } from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';

/** The digits that each cell may still hold, narrowed by the two rules, with undo. Bit 0 is the digit 1. */
export class SearchState {
  readonly masks: Int32Array;
  /** How many dead ends each cell has been part of. */
  readonly failures: Int32Array;
  /** Cells looked at so far. */
  work = 0;

  private readonly regionOf: readonly number[];
  private readonly regions: number[][];
  /** For each cell, the cells that touch it or share its region. */
  private readonly seen: number[][];
  /** A cell and its former mask for every change, oldest first. */
  private readonly changes: number[] = [];
  /** Cells that have just come down to one digit, which the cells they see have yet to lose. */
  private readonly newlyDecided: number[] = [];
  private readonly regionsToCheck: number[] = [];
  private readonly awaitsCheck: Uint8Array;

  constructor(puzzle: Puzzle) {
    this.regionOf = puzzle.regions;
    this.regions = cellsByRegion(puzzle.regions);
    this.masks = new Int32Array(puzzle.givens.length);
    this.failures = new Int32Array(puzzle.givens.length);
    this.awaitsCheck = new Uint8Array(this.regions.length);
    this.seen = puzzle.givens.map((given, cell) => {
      const region = this.regions[puzzle.regions[cell]];
      this.change(cell, given === null ? (1 << region.length) - 1 : 1 << (given - 1));
      const seen = touchingCells(puzzle, cell);
      for (const other of region) if (other !== cell && !seen.includes(other)) seen.push(other);
      return seen;
    });
  }

  /** Keeps only `mask`, some but not all of a cell's digits, and applies the rules. False if they fail. */
  narrow(cell: number, mask: number): boolean {
    this.change(cell, mask);
    return this.propagate();
  }

  /** Draws the consequences of every change so far. False if there can be no solution. */
  propagate(): boolean {
    const { newlyDecided, regionsToCheck, awaitsCheck } = this;
    let holds = true;
    for (;;) {
      const cell = newlyDecided.pop();
      if (cell !== undefined) {
        holds &&= this.removeFromSeen(cell);
        continue;
      }
      const region = regionsToCheck.pop();
      if (region === undefined) return holds;
      awaitsCheck[region] = 0;
      holds &&= this.checkRegion(this.regions[region]);
    }
  }

  /** A mark of the current state, for `undo`. */
  mark(): number {
    return this.changes.length;
  }

  /** Takes back every change since `mark`. */
  undo(mark: number): void {
    const { changes, masks } = this;
    for (let i = changes.length - 2; i >= mark; i -= 2) masks[changes[i]] = changes[i + 1];
    changes.length = mark;
  }

  private change(cell: number, mask: number): void {
    this.changes.push(cell, this.masks[cell]);
    this.masks[cell] = mask;
    if ((mask & (mask - 1)) === 0) this.newlyDecided.push(cell);
    const region = this.regionOf[cell];
    if (this.awaitsCheck[region]) return;
    this.awaitsCheck[region] = 1;
    this.regionsToCheck.push(region);
  }

  /** Equal digits never touch or share a region. */
  private removeFromSeen(cell: number): boolean {
    const { masks } = this;
    const digit = masks[cell];
    this.work += this.seen[cell].length;
    for (const other of this.seen[cell]) {
      if (masks[other] === digit) return this.fail([cell, other]);
      if (masks[other] & digit) this.change(other, masks[other] ^ digit);
    }
    return true;
  }

  /** A region holds every digit up to its size. */
  private checkRegion(cells: number[]): boolean {
    const { masks } = this;
    this.work += cells.length;
    let possible = 0;
    let shared = 0;
    for (const cell of cells) {
      shared |= possible & masks[cell];
      possible |= masks[cell];
    }
    if (possible !== (1 << cells.length) - 1) return this.fail(cells);
    for (const cell of cells) {
      const own = masks[cell] & ~shared;
      if (own & (own - 1)) return this.fail(cells);
      if (own !== 0 && own !== masks[cell]) this.change(cell, own);
    }
    return true;
  }

  private fail(cells: number[]): false {
    for (const cell of cells) this.failures[cell]++;
    return false;
  }
}

import { cellsByRegion, touchingCells } from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';

/** The digits that each cell may still hold, narrowed by the two rules, with undo. Bit 0 is the digit 1. */
export class Options {
  readonly masks: Int32Array;
  /** How often each cell has been where the rules failed. */
  readonly blame: Int32Array;
  /** Cells looked at so far. */
  work = 0;

  private readonly regionOf: readonly number[];
  private readonly regions: number[][];
  private readonly rivals: number[][];
  /** A cell and its former mask for every change, oldest first. */
  private readonly changes: number[] = [];
  /** Cells just down to one digit, which their rivals have yet to lose. */
  private readonly settled: number[] = [];
  private readonly regionsToCheck: number[] = [];
  private readonly awaitsCheck: Uint8Array;

  constructor(puzzle: Puzzle) {
    this.regionOf = puzzle.regions;
    this.regions = cellsByRegion(puzzle.regions);
    this.masks = new Int32Array(puzzle.givens.length);
    this.blame = new Int32Array(puzzle.givens.length);
    this.awaitsCheck = new Uint8Array(this.regions.length);
    this.rivals = puzzle.givens.map((given, cell) => {
      const region = this.regions[puzzle.regions[cell]];
      this.change(cell, given === null ? (1 << region.length) - 1 : 1 << (given - 1));
      const rivals = touchingCells(puzzle, cell);
      for (const other of region) if (other !== cell && !rivals.includes(other)) rivals.push(other);
      return rivals;
    });
  }

  /** Keeps only `mask`, some but not all of a cell's digits, and applies the rules. False if they fail. */
  narrow(cell: number, mask: number): boolean {
    this.change(cell, mask);
    return this.applyRules();
  }

  /** Draws the consequences of every change so far. False if there can be no solution. */
  applyRules(): boolean {
    const { settled, regionsToCheck, awaitsCheck } = this;
    let holds = true;
    for (;;) {
      const cell = settled.pop();
      if (cell !== undefined) {
        holds &&= this.denyRivals(cell);
        continue;
      }
      const region = regionsToCheck.pop();
      if (region === undefined) return holds;
      awaitsCheck[region] = 0;
      holds &&= this.demandDigits(this.regions[region]);
    }
  }

  /** The present moment, for `undo`. */
  mark(): number {
    return this.changes.length;
  }

  undo(mark: number): void {
    const { changes, masks } = this;
    for (let i = changes.length - 2; i >= mark; i -= 2) masks[changes[i]] = changes[i + 1];
    changes.length = mark;
  }

  private change(cell: number, mask: number): void {
    this.changes.push(cell, this.masks[cell]);
    this.masks[cell] = mask;
    if ((mask & (mask - 1)) === 0) this.settled.push(cell);
    const region = this.regionOf[cell];
    if (this.awaitsCheck[region]) return;
    this.awaitsCheck[region] = 1;
    this.regionsToCheck.push(region);
  }

  /** Equal digits never touch or share a region. */
  private denyRivals(cell: number): boolean {
    const { masks } = this;
    const digit = masks[cell];
    this.work += this.rivals[cell].length;
    for (const rival of this.rivals[cell]) {
      if (masks[rival] === digit) return this.fail([cell, rival]);
      if (masks[rival] & digit) this.change(rival, masks[rival] ^ digit);
    }
    return true;
  }

  /** A region holds every digit up to its size. */
  private demandDigits(cells: number[]): boolean {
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
    for (const cell of cells) this.blame[cell]++;
    return false;
  }
}

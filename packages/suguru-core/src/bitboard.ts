import { cellsByRegion, touchingCells, lowestBit } from '@puzzles/grid/internal';
import type { Grid, Position, Puzzle } from './puzzle';

/** A set of digits: bit `d` stands for the digit `d`. */
export type DigitMask = number;

/** No cell, or no region. */
export const NONE = -1;

/** The digits 1 to `size`. */
export function digitsUpTo(size: number): DigitMask {
  return (2 << size) - 2;
}

/** The digits of a mask, lowest first. */
export function digitsOf(mask: DigitMask): number[] {
  const digits: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) digits.push(lowestBit(rest));
  return digits;
}

/** The mask of a list of digits. */
export function maskOf(digits: readonly number[]): DigitMask {
  return digits.reduce((mask, digit) => mask | (1 << digit), 0);
}

/**
 * A puzzle being solved, as bit masks. It remembers which regions changed, so that only those are revisited.
 */
export class Bitboard {
  readonly width: number;
  readonly height: number;
  readonly regionOf: readonly number[];
  readonly regionCells: readonly (readonly number[])[];
  readonly touching: (readonly number[])[] = [];
  /** For each cell, the cells that touch it or share its region. */
  readonly seen: (readonly number[])[] = [];
  readonly columnOf: number[] = [];
  readonly rowOf: number[] = [];

  /** Each cell's digit; 0 while it is empty. */
  readonly digits: Int16Array;
  /** Each cell's candidates; none once it is filled. */
  readonly candidates: Int16Array;
  /** The digits that each region still lacks. */
  readonly missing: Int16Array;
  /**
   * For each region, an `EliminationSet` of the eliminations that have not searched it since it last changed.
   */
  readonly pending: Int16Array;
  /** The filled cells, in the order they were filled; only the first `filledCount` count. */
  readonly trail: Int16Array;
  filledCount = 0;

  /** The four arrays of changing state are views of this one, so a checkpoint is a single copy. */
  private readonly state: Int16Array;
  private readonly checkpoints: { state: Int16Array; filledCount: number }[] = [];
  private depth = 0;

  /** The regions to search for singles, first changed first, as a linked list. */
  private readonly nextChanged: Int16Array;
  private firstChanged = NONE;
  private lastChanged = NONE;

  /** An empty board with the puzzle's regions. */
  constructor(shape: Pick<Puzzle, 'width' | 'height' | 'regions'>) {
    const { width, height, regions } = shape;
    this.width = width;
    this.height = height;
    this.regionOf = regions;
    this.regionCells = cellsByRegion(regions);
    const cells = regions.length;
    const regionCount = this.regionCells.length;
    this.state = new Int16Array(2 * cells + 2 * regionCount);
    this.digits = this.state.subarray(0, cells);
    this.candidates = this.state.subarray(cells, 2 * cells);
    this.missing = this.state.subarray(2 * cells, 2 * cells + regionCount);
    this.pending = this.state.subarray(2 * cells + regionCount);
    this.trail = new Int16Array(cells);
    this.nextChanged = new Int16Array(regionCount).fill(NONE);

    for (let cell = 0; cell < cells; cell++) {
      const touching = touchingCells(shape, cell);
      const seen = touching.slice();
      const mates = this.regionCells[regions[cell]];
      for (const mate of mates) if (mate !== cell && !touching.includes(mate)) seen.push(mate);
      this.touching.push(touching);
      this.seen.push(seen);
      this.columnOf.push(cell % width);
      this.rowOf.push(Math.floor(cell / width));
      this.candidates[cell] = this.missing[regions[cell]] = digitsUpTo(mates.length);
      this.markChanged(regions[cell]);
    }
  }

  isFull(): boolean {
    return this.filledCount === this.digits.length;
  }

  /** The digits so far, as the public functions give them. */
  toGrid(): Grid {
    return this.regionOf.map((_, cell) => this.digits[cell] || null);
  }

  emptyCells(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.digits.length; cell++) if (this.digits[cell] === 0) cells.push(cell);
    return cells;
  }

  /** Whether a digit is still one of its cell's candidates. */
  allows({ cell, value }: { cell: number; value: number }): boolean {
    return (this.candidates[cell] & (1 << value)) !== 0;
  }

  /** The cells of a region that still have `digit` as a candidate. */
  placesOf(region: number, digit: number): number[] {
    return this.regionCells[region].filter((cell) => this.candidates[cell] & (1 << digit));
  }

  /** The size of the region that `cell` is in. */
  regionSize(cell: number): number {
    return this.regionCells[this.regionOf[cell]].length;
  }

  /** How many steps by side or corner lead from one cell to another. */
  distance(a: number, b: number): number {
    const { columnOf, rowOf } = this;
    return Math.max(Math.abs(columnOf[a] - columnOf[b]), Math.abs(rowOf[a] - rowOf[b]));
  }

  /** Whether two different cells touch. */
  touch(a: number, b: number): boolean {
    return this.distance(a, b) <= 1;
  }

  /** Whether two cells are different, and touch or share a region. */
  see(a: number, b: number): boolean {
    return a !== b && (this.regionOf[a] === this.regionOf[b] || this.touch(a, b));
  }

  /** Writes one of an empty cell's candidates into it, and strikes that digit from the cells it sees. */
  place(cell: number, digit: number): void {
    const { candidates, regionOf } = this;
    const bit = 1 << digit;
    this.digits[cell] = digit;
    this.trail[this.filledCount++] = cell;
    candidates[cell] = 0;
    this.missing[regionOf[cell]] &= ~bit;
    this.markChanged(regionOf[cell]);
    const seen = this.seen[cell];
    for (let i = 0; i < seen.length; i++) this.strike(seen[i], bit);
  }

  /** Takes `digits` from a cell's candidates, and tells whether it had any of them. */
  strike(cell: number, digits: DigitMask): boolean {
    if ((this.candidates[cell] & digits) === 0) return false;
    this.candidates[cell] &= ~digits;
    this.markChanged(this.regionOf[cell]);
    return true;
  }

  private markChanged(region: number): void {
    this.pending[region] = ~0;
    if (this.nextChanged[region] !== NONE || this.lastChanged === region) return;
    if (this.lastChanged === NONE) this.firstChanged = region;
    else this.nextChanged[this.lastChanged] = region;
    this.lastChanged = region;
  }

  /** The next region that may hold a new single, or `NONE`. */
  takeChanged(): number {
    const region = this.firstChanged;
    if (region === NONE) return NONE;
    this.firstChanged = this.nextChanged[region];
    this.nextChanged[region] = NONE;
    if (this.firstChanged === NONE) this.lastChanged = NONE;
    return region;
  }

  /** Empties the list of regions to search for singles. */
  forgetChanged(): void {
    while (this.takeChanged() !== NONE);
  }

  /**
   * Saves the state for `rollBack`. Checkpoints may be nested. Call `followSingles` first, because the list
   * of changed regions is not saved.
   */
  checkpoint(): void {
    const saved = (this.checkpoints[this.depth++] ??= { state: this.state.slice(), filledCount: 0 });
    saved.state.set(this.state);
    saved.filledCount = this.filledCount;
  }

  /** Returns to the latest checkpoint, and drops it. */
  rollBack(): void {
    const saved = this.checkpoints[this.depth - 1];
    this.state.set(saved.state);
    this.filledCount = saved.filledCount;
    this.forgetChanged();
    this.commit();
  }

  /** Drops the latest checkpoint, keeping what happened since. */
  commit(): void {
    this.depth--;
  }
}

/** The board of a checked position, or `null` if the position breaks a rule. */
export function boardAt(puzzle: Puzzle, { grid, notes }: Position): Bitboard | null {
  const board = new Bitboard(puzzle);
  for (let cell = 0; cell < grid.length; cell++) {
    const digit = grid[cell];
    if (digit === null) continue;
    if ((board.candidates[cell] & (1 << digit)) === 0) return null;
    board.place(cell, digit);
  }
  notes?.forEach((marks, cell) => {
    if (marks.length > 0) board.strike(cell, ~maskOf(marks));
  });
  return board;
}

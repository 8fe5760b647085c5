import { bitCount, type Random } from '@puzzles/grid';
import { digitsUpTo, NONE } from '../board';
import { connectRegions } from '../puzzle';
import type { Layout } from './layout';

const FREE = 0;
const MARGIN = -1;

/** A layout in the making. Its cells are numbered within a margin, so that every cell has eight neighbours. */
export class Sketch {
  /** The cells of the board, in reading order. */
  readonly cells: number[] = [];
  /** What to add to a cell to reach those that touch it, and those that share a side with it. */
  readonly around: readonly number[];
  readonly beside: readonly number[];
  /** The digits that no touching cell holds. */
  readonly allowed: Int16Array;

  private readonly width: number;
  private readonly height: number;
  /** Each cell's region, named by the cell it grew from. */
  private readonly regionOf: Int16Array;
  private readonly digits: Int16Array;
  /** For each cell and digit, how many touching cells hold that digit. */
  private readonly bans: Int8Array;

  constructor(width: number, height: number, largestDigit: number) {
    const stride = width + 1;
    const length = stride * (height + 2) + 1;
    this.width = width;
    this.height = height;
    this.beside = [-stride, -1, 1, stride];
    this.around = [...this.beside, -stride - 1, -stride + 1, stride - 1, stride + 1];
    this.regionOf = new Int16Array(length).fill(MARGIN);
    this.digits = new Int16Array(length);
    this.bans = new Int8Array(length * 8);
    this.allowed = new Int16Array(length).fill(digitsUpTo(largestDigit));
    for (let row = 1; row <= height; row++) {
      for (let column = 1; column <= width; column++) this.cells.push(row * stride + column);
    }
    for (const cell of this.cells) this.regionOf[cell] = FREE;
  }

  isFree(cell: number): boolean {
    return this.regionOf[cell] === FREE;
  }

  /** Whether `digit` in `cell` would leave a free cell with no digit at all. */
  wouldStarve(cell: number, digit: number): boolean {
    for (const step of this.around) {
      if (this.allowed[cell + step] === 1 << digit && this.isFree(cell + step)) return true;
    }
    return false;
  }

  write(cell: number, digit: number, region: number): void {
    this.regionOf[cell] = region;
    this.digits[cell] = digit;
    for (const step of this.around) {
      this.bans[(cell + step) * 8 + digit]++;
      this.allowed[cell + step] &= ~(1 << digit);
    }
  }

  erase(cell: number): void {
    const digit = this.digits[cell];
    this.regionOf[cell] = FREE;
    for (const step of this.around) {
      if (--this.bans[(cell + step) * 8 + digit] === 0) this.allowed[cell + step] |= 1 << digit;
    }
  }

  /** Frees the region of `cell`, and tells whether it had one. */
  tearOut(cell: number): boolean {
    const region = this.regionOf[cell];
    if (region === FREE || region === MARGIN) return false;
    this.erase(cell);
    for (const step of this.beside) if (this.regionOf[cell + step] === region) this.tearOut(cell + step);
    return true;
  }

  /** The free cell with fewest digits and free neighbours left, or `NONE`. */
  tightestCell(random: Random): number {
    let tightest = NONE;
    let least = Infinity;
    for (const cell of this.cells) {
      if (!this.isFree(cell)) continue;
      let room = bitCount(this.allowed[cell]);
      for (const step of this.beside) if (this.isFree(cell + step)) room++;
      if (room > least) continue;
      if (room < least || random.below(2)) tightest = cell;
      least = room;
    }
    return tightest;
  }

  /** The finished layout, once no cell is free. */
  layout(): Layout {
    const { width, height, cells, regionOf, digits } = this;
    const regions = connectRegions(width, height, (a, b) => regionOf[cells[a]] === regionOf[cells[b]]);
    return { width, height, regions, solution: cells.map((cell) => digits[cell]) };
  }
}

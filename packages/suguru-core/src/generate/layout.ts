import { connectRegions, bitCount } from '@puzzles/grid/internal';
import { digitsUpTo, type DigitMask } from '../bitboard';

/** Regions, and digits that fill them by the rules. */
export interface FilledLayout {
  width: number;
  height: number;
  regions: number[];
  solution: number[];
}

const FREE = 0;
const MARGIN = -1;
/** `bans` has this many counters for each cell, indexed by digit. A generated puzzle has digits up to 7. */
const DIGIT_SLOTS = 8;

/**
 * A layout that is still being grown. Its cells are numbered within a margin, so that every cell has eight
 * neighbours.
 */
export class PartialLayout {
  /** The cells of the board, in reading order. */
  readonly cells: number[] = [];
  /** What to add to a cell to reach those that share a side with it. */
  readonly beside: readonly number[];
  /** Each cell's region, named by the cell that it grew from. */
  readonly regionOf: Int16Array;
  /** For each cell, the digits that no touching cell holds. */
  readonly allowed: Int16Array;
  /** How often each cell's region has been removed. */
  readonly removals: Int32Array;

  private readonly width: number;
  private readonly height: number;
  private readonly stride: number;
  private readonly around: readonly number[];
  private readonly digits: Int16Array;
  /** For each cell and digit, how many touching cells hold that digit. */
  private readonly bans: Int8Array;

  constructor(width: number, height: number, largestDigit: number) {
    const stride = width + 1;
    const length = stride * (height + 2) + 1;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.beside = [-stride, -1, 1, stride];
    this.around = [...this.beside, -stride - 1, -stride + 1, stride - 1, stride + 1];
    this.regionOf = new Int16Array(length).fill(MARGIN);
    this.allowed = new Int16Array(length).fill(digitsUpTo(largestDigit));
    this.removals = new Int32Array(length);
    this.digits = new Int16Array(length);
    this.bans = new Int8Array(length * DIGIT_SLOTS);
    for (let row = 1; row <= height; row++) {
      for (let column = 1; column <= width; column++) this.cells.push(row * stride + column);
    }
    for (const cell of this.cells) this.regionOf[cell] = FREE;
  }

  isFree(cell: number): boolean {
    return this.regionOf[cell] === FREE;
  }

  /** Roughly twice the straight distance between two cells, in whole numbers. */
  distance(a: number, b: number): number {
    const across = Math.abs((a % this.stride) - (b % this.stride));
    const down = Math.abs(Math.floor(a / this.stride) - Math.floor(b / this.stride));
    return across + down + Math.max(across, down);
  }

  /** How many of the cells beside `cell` belong to `region`. */
  sidesOn(cell: number, region: number): number {
    const { regionOf, beside } = this;
    let sides = 0;
    for (let i = 0; i < 4; i++) if (regionOf[cell + beside[i]] === region) sides++;
    return sides;
  }

  /** Whether `cell` ends three cells of one region that lie in a row, `step` apart. */
  endsBar(cell: number, step: number): boolean {
    const { regionOf } = this;
    return regionOf[cell - step] === regionOf[cell] && regionOf[cell - 2 * step] === regionOf[cell];
  }

  /** How easy a free cell will be to fill later: its digits, and the free cells beside it. */
  room(cell: number): number {
    return bitCount(this.allowed[cell]) + this.sidesOn(cell, FREE);
  }

  /** How many free cells would lose `digit` if `cell` took it, or -1 if that is the last digit of one. */
  cellsDenied(cell: number, digit: DigitMask): number {
    const { allowed, around } = this;
    let denied = 0;
    for (let i = 0; i < 8; i++) {
      const other = cell + around[i];
      if (!this.isFree(other) || (allowed[other] & digit) === 0) continue;
      if (allowed[other] === digit) return -1;
      denied++;
    }
    return denied;
  }

  write(cell: number, digit: number, region: number): void {
    this.regionOf[cell] = region;
    this.digits[cell] = digit;
    for (let i = 0; i < 8; i++) {
      const other = cell + this.around[i];
      this.bans[other * DIGIT_SLOTS + digit]++;
      this.allowed[other] &= ~(1 << digit);
    }
  }

  erase(cell: number): void {
    const digit = this.digits[cell];
    this.regionOf[cell] = FREE;
    for (let i = 0; i < 8; i++) {
      const other = cell + this.around[i];
      if (--this.bans[other * DIGIT_SLOTS + digit] === 0) this.allowed[other] |= 1 << digit;
    }
  }

  /** Frees every region that has a cell within `radius` rows and columns of `centre`. */
  removeAround(centre: number, radius: number): void {
    const { stride } = this;
    const column = centre % stride;
    const row = (centre - column) / stride;
    for (let y = Math.max(1, row - radius); y <= Math.min(this.height, row + radius); y++) {
      for (let x = Math.max(1, column - radius); x <= Math.min(this.width, column + radius); x++) {
        if (!this.isFree(y * stride + x)) this.removeRegion(y * stride + x);
      }
    }
  }

  private removeRegion(cell: number): void {
    const region = this.regionOf[cell];
    this.erase(cell);
    this.removals[cell]++;
    for (const step of this.beside) if (this.regionOf[cell + step] === region) this.removeRegion(cell + step);
  }

  /** The finished layout, once no cell is free. */
  layout(): FilledLayout {
    const { width, height, cells, regionOf, digits } = this;
    const regions = connectRegions(width, height, (a, b) => regionOf[cells[a]] === regionOf[cells[b]]);
    return { width, height, regions, solution: cells.map((cell) => digits[cell]) };
  }
}

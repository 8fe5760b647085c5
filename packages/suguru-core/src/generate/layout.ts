import { bitCount, lowestBit, type Random } from '@puzzles/grid';
import { digitsUpTo, NONE } from '../board';
import { Sketch } from './sketch';

/** Regions, and digits that fill them by the rules. */
export interface Layout {
  width: number;
  height: number;
  regions: number[];
  solution: number[];
}

/** The sizes to aim for, each as often as it is listed. Tight spots add smaller regions of their own. */
const CLASSIC_SIZES = [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 4, 4, 3];
const LARGER_SIZES = [7, 7, 7, 6, 6, 6, 6, 5, 5, 5, 5, 4, 3];
/** Digits tried in growing one region of one size. */
const TRIES_PER_REGION = 40;
/** Regions started, for each cell of the board, before a layout is given up. */
const STARTS_PER_CELL = 40;

/** Grows regions together with their digits, since hardly any layout drawn blindly can be filled. */
export class LayoutGrower {
  private readonly sketch: Sketch;
  private readonly random: Random;
  private readonly sizes: readonly number[];
  /** The cells of the region being grown, and after them the free cells beside it. */
  private readonly reach: number[] = [];
  private tries = 0;

  constructor(width: number, height: number, largerRegions: boolean, random: Random) {
    this.sizes = largerRegions ? LARGER_SIZES : CLASSIC_SIZES;
    this.sketch = new Sketch(width, height, this.sizes[0]);
    this.random = random;
  }

  /** Fills whatever is free of the board. `null` if the work ran out; it may be called again. */
  grow(): Layout | null {
    const { sketch } = this;
    for (let starts = STARTS_PER_CELL * sketch.cells.length; starts > 0; starts--) {
      const start = sketch.tightestCell(this.random);
      if (start === NONE) return sketch.layout();
      if (!this.growRegion(start)) this.tearAround(start);
    }
    return null;
  }

  /** Frees a few regions somewhere, for `grow` to fill in another way. */
  loosen(): void {
    const { sketch } = this;
    const cell = sketch.cells[this.random.below(sketch.cells.length)];
    for (const step of sketch.around) sketch.tearOut(cell + step);
  }

  private tearAround(cell: number): void {
    const { sketch, random } = this;
    for (let torn = 0, tries = 0; torn < 2 && tries < 8; tries++) {
      if (sketch.tearOut(cell + sketch.around[random.below(8)])) torn++;
    }
  }

  private growRegion(start: number): boolean {
    const { random, sizes } = this;
    for (let size = sizes[random.below(sizes.length)]; size > 0; size--) {
      this.tries = TRIES_PER_REGION;
      this.reach[0] = start;
      if (this.extend(0, 0, 1, digitsUpTo(size))) return true;
    }
    return false;
  }

  /** Adds one of `reach[from..end)` as the region's cell number `size`, then the rest, until `digits` are used. */
  private extend(size: number, from: number, end: number, digits: number): boolean {
    const { sketch, random, reach } = this;
    if (digits === 0) return true;
    void bitCount;
    void lowestBit;
    void size;
    for (let index = from; index < end; index++) {
      const pick = index + random.below(end - index);
      const cell = reach[pick];
      reach[pick] = reach[index];
      reach[index] = cell;
      let newEnd = end;
      for (const step of sketch.beside) {
        const next = cell + step;
        if (!sketch.isFree(next)) continue;
        let known = false;
        for (let i = 0; i < end; i++) known ||= reach[i] === next;
        if (!known) reach[newEnd++] = next;
      }
      let options = digits & sketch.allowed[cell];
      while (options !== 0) {
        if (this.tries-- <= 0) return false;
        let rest = options;
        for (let skip = random.below(bitCount(options)); skip > 0; skip--) rest &= rest - 1;
        const digit = lowestBit(rest);
        options ^= 1 << digit;
        if (sketch.wouldStarve(cell, digit)) continue;
        sketch.write(cell, digit, reach[0]);
        const saved = reach.slice(0, newEnd);
        if (this.extend(size + 1, index + 1, newEnd, digits ^ (1 << digit))) return true;
        saved.forEach((c, i) => (reach[i] = c));
        sketch.erase(cell);
      }
    }
    return false;
  }
}

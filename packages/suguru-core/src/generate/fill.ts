import type { Random } from '@puzzles/grid/internal';
import { NONE } from '../bitboard';
import { RegionGrower } from './region';
import { PartialLayout, type FilledLayout } from './layout';

/**
 * The sizes to aim for, largest first, each as often as it is listed. Small regions also arise where no large
 * one fits.
 */
const CLASSIC_SIZES = [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 3, 2];
const LARGER_SIZES = [7, 7, 6, 6, 6, 6, 5, 5, 5, 5, 5, 5, 4, 4, 4, 3];
/** A layout is given up after this many attempts at a region for each cell of the board. */
const STARTS_PER_CELL = 4;
/** Once a cell's region has been removed this often, a region of any shape will do there. */
const REMOVALS_FOR_ANY_SHAPE = 6;
/** The least size to aim for where a region was removed. A smaller one leaves its neighbours too few digits. */
const SIZE_AFTER_REMOVAL = 5;

/**
 * Grows regions together with their digits, since regions that are drawn first can hardly ever be filled.
 * It works outwards from one cell: a gap with regions on all sides is far harder to fill than an open edge.
 */
export class LayoutGrower {
  private readonly partial: PartialLayout;
  private readonly regionGrower: RegionGrower;
  private readonly random: Random;
  private readonly sizes: readonly number[];
  /** The cells by their distance from the first, and those distances. */
  private readonly outwards: number[];
  private readonly distances: number[];
  /** How often no region could be grown from each cell. */
  private readonly failures: Int32Array;
  /** No cell of `outwards` before this one is free. */
  private firstFree = 0;

  constructor(width: number, height: number, largerRegions: boolean, random: Random) {
    this.random = random;
    this.sizes = largerRegions ? LARGER_SIZES : CLASSIC_SIZES;
    const partial = (this.partial = new PartialLayout(width, height, this.sizes[0]));
    this.regionGrower = new RegionGrower(partial, random);
    this.failures = new Int32Array(partial.regionOf.length);
    const origin = this.anyCell();
    const rings: number[][] = [];
    for (const cell of partial.cells) (rings[partial.distance(origin, cell)] ??= []).push(cell);
    this.outwards = [];
    this.distances = [];
    rings.forEach((ring, distance) => {
      for (const cell of random.shuffle(ring)) {
        this.outwards.push(cell);
        this.distances.push(distance);
      }
    });
  }

  /** Fills whatever is free of the board. `null` if the work ran out. */
  grow(): FilledLayout | null {
    for (let starts = STARTS_PER_CELL * this.outwards.length; starts > 0; starts--) {
      const start = this.nextStart();
      if (start === NONE) return this.partial.layout();
      // The same dead end tends to come back, so the area that is cleared grows with each failure.
      if (!this.growRegion(start)) this.removeAround(start, 1 + Math.floor(++this.failures[start] / 3));
    }
    return null;
  }

  /** Frees a few regions somewhere, for `grow` to fill in another way. */
  removeSomeRegions(): void {
    this.removeAround(this.anyCell(), 2);
    this.partial.removals.fill(0);
    this.failures.fill(0);
  }

  private anyCell(): number {
    return this.partial.cells[this.random.below(this.partial.cells.length)];
  }

  private removeAround(centre: number, radius: number): void {
    this.partial.removeAround(centre, radius);
    this.firstFree = 0;
  }

  /**
   * The free cell to grow the next region from: one that is near the origin and hard to fill. `NONE` if no
   * cell is free.
   */
  private nextStart(): number {
    const { partial, outwards, distances } = this;
    while (this.firstFree < outwards.length && !partial.isFree(outwards[this.firstFree])) this.firstFree++;
    let start = NONE;
    let least = 1000;
    for (let i = this.firstFree; i < outwards.length && distances[i] < least; i++) {
      if (!partial.isFree(outwards[i])) continue;
      const cost = distances[i] + partial.room(outwards[i]);
      if (cost >= least) continue;
      start = outwards[i];
      least = cost;
    }
    return start;
  }

  private growRegion(start: number): boolean {
    const { sizes } = this;
    const removals = this.partial.removals[start];
    // Small regions use up the low digits, so they are chosen only where no region has been removed.
    const wanted = Math.max(sizes[this.random.below(sizes.length)], removals === 0 ? 1 : SIZE_AFTER_REMOVAL);
    // A region of one cell gives its digit away, so half of the first attempts refuse it.
    const smallest = removals === 0 && this.random.below(2) === 0 ? 2 : 1;
    for (let size = wanted; size >= smallest; size--) {
      if (this.regionGrower.grow(start, size, removals < REMOVALS_FOR_ANY_SHAPE)) return true;
    }
    return false;
  }
}

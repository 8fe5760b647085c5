import type { Random } from '@puzzles/grid/internal';
import { NONE } from '../board';
import { RegionGrower } from './region';
import { Sketch, type Layout } from './sketch';

/** The sizes to aim for, largest first, each as often as it is listed. Tight spots add small regions of their own. */
const CLASSIC_SIZES = [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 3, 2];
const LARGER_SIZES = [7, 7, 6, 6, 6, 6, 5, 5, 5, 5, 5, 5, 4, 4, 4, 3];
/** Regions started, for each cell of the board, before a layout is given up. */
const STARTS_PER_CELL = 4;
/** A cell torn out this often is in a tight spot, where looks give way to whatever fits. */
const TIGHT_SPOT = 6;
/** The smallest region that leaves its neighbours a choice of digits. */
const ROOMY = 5;

/**
 * Grows regions together with their digits, since hardly any layout drawn blindly can be filled.
 * It works outwards from one cell: a hole walled in on all sides is far harder to fill than an edge.
 */
export class LayoutGrower {
  private readonly sketch: Sketch;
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
    const sketch = (this.sketch = new Sketch(width, height, this.sizes[0]));
    this.regionGrower = new RegionGrower(sketch, random);
    this.failures = new Int32Array(sketch.regionOf.length);
    const origin = this.anyCell();
    const rings: number[][] = [];
    for (const cell of sketch.cells) (rings[sketch.distance(origin, cell)] ??= []).push(cell);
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
  grow(): Layout | null {
    for (let starts = STARTS_PER_CELL * this.outwards.length; starts > 0; starts--) {
      const start = this.nextStart();
      if (start === NONE) return this.sketch.layout();
      // The same dead end tends to come back, so each time more is torn out.
      if (!this.growRegion(start)) this.tear(start, 1 + Math.floor(++this.failures[start] / 3));
    }
    return null;
  }

  /** Frees a few regions somewhere, for `grow` to fill in another way. */
  loosen(): void {
    this.tear(this.anyCell(), 2);
    this.sketch.tears.fill(0);
    this.failures.fill(0);
  }

  private anyCell(): number {
    return this.sketch.cells[this.random.below(this.sketch.cells.length)];
  }

  private tear(centre: number, radius: number): void {
    this.sketch.tearAround(centre, radius);
    this.firstFree = 0;
  }

  /** The free cell with least room among those near the first cell, or `NONE`. */
  private nextStart(): number {
    const { sketch, outwards, distances } = this;
    while (this.firstFree < outwards.length && !sketch.isFree(outwards[this.firstFree])) this.firstFree++;
    let start = NONE;
    let least = 1000;
    for (let i = this.firstFree; i < outwards.length && distances[i] < least; i++) {
      if (!sketch.isFree(outwards[i])) continue;
      const cost = distances[i] + sketch.room(outwards[i]);
      if (cost >= least) continue;
      start = outwards[i];
      least = cost;
    }
    return start;
  }

  private growRegion(start: number): boolean {
    const { sizes } = this;
    const tears = this.sketch.tears[start];
    // Small regions use up the low digits, so they are chosen only where there has been no trouble.
    const wanted = Math.max(sizes[this.random.below(sizes.length)], tears === 0 ? 1 : ROOMY);
    // A region of one cell is a given in disguise, and is mostly put off until a second attempt.
    const smallest = tears === 0 && this.random.below(2) === 0 ? 2 : 1;
    for (let size = wanted; size >= smallest; size--) {
      if (this.regionGrower.grow(start, size, tears < TIGHT_SPOT)) return true;
    }
    return false;
  }
}

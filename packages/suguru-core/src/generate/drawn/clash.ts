// Finds where a layout fails: a few regions that cannot be filled together, whatever is around them.
import { cellsByRegion, touchingCells } from '@puzzles/grid/internal';
import type { Work } from './clause-search';
import { Filler, type Layout } from './filler';

/** The most work for one set of regions, so that a hard set leaves some for the others. */
const WORK_PER_SET = 2_000_000;
/** How many rings of regions are tried around each. */
const RINGS = 2;
/** How many failing areas are cut down, to keep the smallest. */
const AREAS_COMPARED = 12;

class ClashFinder {
  private readonly layout: Layout;
  private readonly work: Work;
  private readonly cellsOf: number[][];
  /** For each region, those that touch it. */
  private readonly neighbours: number[][];

  constructor(layout: Layout, work: Work) {
    this.layout = layout;
    this.work = work;
    this.cellsOf = cellsByRegion(layout.regions);
    this.neighbours = this.cellsOf.map((cells) =>
      cells.flatMap((cell) => touchingCells(layout, cell)).map((cell) => layout.regions[cell]),
    );
  }

  /** Looks close around each region, and failing that at more and more of the `suspects`. */
  find(suspects: readonly number[], isUnfillable: boolean): number[][] | null {
    let areas = suspects.map((region) => [region]);
    const clashes: number[][] = [];
    for (let ring = 0; ring < RINGS && clashes.length === 0; ring++) {
      // An area lists its regions from the middle outwards.
      areas = areas.map((area) => [...new Set([...area, ...area.flatMap((each) => this.neighbours[each])])]);
      for (const area of areas) {
        if (clashes.length < AREAS_COMPARED && this.fails(area)) clashes.push(this.cutDown(area));
      }
    }
    for (let count = 2; count < suspects.length && clashes.length === 0; count *= 2) {
      if (this.fails(suspects.slice(0, count))) clashes.push(this.cutDown(suspects.slice(0, count)));
    }
    if (clashes.length === 0 && isUnfillable) clashes.push(this.cutDown(suspects));
    const asCells = clashes.map((clash) => clash.sort((a, b) => a - b).map((region) => this.cellsOf[region]));
    return asCells.sort((a, b) => a.length - b.length || a.flat().length - b.flat().length)[0] ?? null;
  }

  /** Whether it is proved that these regions cannot be filled together. */
  private fails(regions: readonly number[]): boolean {
    const allowed = Math.min(this.work.left, WORK_PER_SET);
    if (allowed <= 0) return false;
    const work = { left: allowed };
    const cells = regions.map((region) => this.cellsOf[region]);
    const filled = new Filler(this.layout, cells, work).fill(work);
    this.work.left -= allowed - work.left;
    return filled === false;
  }

  /** Leaves out all the regions that a failing area still fails without: the last first, and many at a time. */
  private cutDown(area: readonly number[]): number[] {
    let kept = [...area];
    for (let step = kept.length >> 1; step > 0; step >>= 1) {
      for (let end = kept.length; end > 0; end -= step) {
        const rest = kept.filter((_, at) => at < end - step || at >= end);
        if (this.fails(rest)) kept = rest;
      }
    }
    return kept;
  }
}

/**
 * The cells of a few regions that cannot be filled together. While the work lasts, none of them can be left out.
 * `filler` has tried the whole layout. Unless that proved it unfillable, the search may find none, and gives `null`.
 */
export function findClash(
  layout: Layout,
  filler: Filler,
  isUnfillable: boolean,
  work: Work,
): number[][] | null {
  const activities = cellsByRegion(layout.regions).map((cells) => filler.activityIn(cells));
  const suspects = [...activities.keys()].sort((a, b) => activities[b] - activities[a]);
  return new ClashFinder(layout, work).find(suspects, isUnfillable);
}

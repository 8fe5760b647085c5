import { touchingCells, type Random } from '@puzzles/grid/internal';
import type { Puzzle } from '../../puzzle';
import { ClauseSearch, type Work } from './clause-search';

/** Regions without digits. */
export type Layout = Pick<Puzzle, 'width' | 'height' | 'regions'>;

/** The work of setting up one digit of one cell. */
const SETUP_WORK = 60;

/** Fills some of a layout's regions by the rules, as if the others were not there. */
export class Filler {
  private readonly search: ClauseSearch;
  /** For each cell, the variables that say that it holds 1, 2 and so on. Cells of other regions have none. */
  private readonly variablesOf: number[][];

  /** `regions` has the cells of each region to fill. */
  constructor(layout: Layout, regions: readonly (readonly number[])[], work: Work) {
    const variablesOf: number[][] = (this.variablesOf = []);
    const groups: number[][] = [];
    const rivals: number[][] = [];
    for (const cells of regions) {
      for (const cell of cells) groups.push((variablesOf[cell] = cells.map(() => rivals.push([]) - 1)));
      cells.forEach((_, digit) => groups.push(cells.map((cell) => variablesOf[cell][digit])));
    }
    for (const group of groups) {
      for (const one of group) for (const other of group) if (other !== one) rivals[one].push(other);
    }
    for (const cell of regions.flat()) {
      for (const other of touchingCells(layout, cell)) {
        if (layout.regions[other] === layout.regions[cell]) continue;
        variablesOf[other]?.forEach((rival, digit) => rivals[variablesOf[cell][digit]]?.push(rival));
      }
    }
    work.left -= SETUP_WORK * rivals.length;
    this.search = new ClauseSearch(groups, rivals);
  }

  /** Whether the regions can be filled, or `null` if the work ran out. */
  fill(work: Work): boolean | null {
    return this.search.solve(work);
  }

  /** As `fill`, with guesses in a random order. */
  fillAtRandom(random: Random, work: Work): boolean | null {
    const { preferred, order } = this.search;
    preferred.fill(1);
    for (let variable = 0; variable < preferred.length; variable++)
      order.bump(variable, random.below(1024) / 16);
    return this.fill(work);
  }

  /** As `fill`, with `digit` in `cell`, and elsewhere the digits of `near` where that is easy. */
  fillNear(near: readonly number[], cell: number, digit: number, work: Work): boolean | null {
    const { search, variablesOf } = this;
    search.preferred.fill(0);
    near.forEach((each, at) => (search.preferred[variablesOf[at][each - 1]] = 1));
    return search.solve(work, variablesOf[cell][digit - 1]);
  }

  /** How much these cells had to do with the latest dead ends. */
  activityIn(cells: readonly number[]): number {
    const { activity } = this.search.order;
    return Math.max(...cells.flatMap((cell) => this.variablesOf[cell]).map((variable) => activity[variable]));
  }

  /** The digits that the last call found. */
  digits(): number[] {
    const { preferred } = this.search;
    return this.variablesOf.map((variables) => variables.findIndex((variable) => preferred[variable]) + 1);
  }
}

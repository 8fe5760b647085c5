// A thumb, a button or glare may hide a piece, and the rules do not miss one that the puzzle can do without.
import { median } from '../../statistics';
import { EMPTY, inDoubt } from './grouping';
import type { Pieces } from './pieces';

/** Each cell's costs, in doubt for a tile of no known colour, and for a cell that is only nearest to an empty one. */
export function withHiddenInDoubt({ costs, odd, tiled }: Pieces): number[][] {
  /** The edge of a shadow makes a cell odd too, but leaves any piece costing at least this. */
  const PLAINLY_EMPTY = 7;
  const mayHide = (each: readonly number[]): boolean =>
    tiled || (each[EMPTY] === 0 && median(each) < PLAINLY_EMPTY);
  return costs.map((each, cell) => (odd.includes(cell) && mayHide(each) ? inDoubt(each) : each));
}

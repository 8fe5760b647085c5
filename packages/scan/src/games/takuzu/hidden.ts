// A thumb, a button or glare may hide a piece, and the rules do not miss one that the puzzle can do without.
import type { Cell } from '../../marks/cell';
import { CLEAR, TOSS_UP, UNSURE } from '../../reading/settle';
import { median } from '../../statistics';
import { EMPTY, inDoubt, likeliest } from './grouping';
import type { Pieces } from './pieces';

/** Each cell's costs, in doubt where it reads as empty but is unlike the other empty cells, or is an odd tile. */
export function withHiddenInDoubt({ costs, odd, tiled }: Pieces, cells: readonly Cell[]): number[][] {
  const groups = likeliest(costs);
  // Where every empty cell has a dot or an outline, a mark that may be a given says nothing.
  const areBare =
    median(cells.filter((_, cell) => groups[cell] === EMPTY).map(({ givenCost }) => givenCost)) >= UNSURE;
  return costs.map((each, cell) => {
    const { emptyCost, givenCost } = cells[cell];
    const isUnsure = areBare && emptyCost + givenCost < TOSS_UP;
    // The edge of a shadow makes a cell odd too, but leaves it clearly empty.
    const isOdd = odd.includes(cell) && (tiled || median(each) < CLEAR);
    const isHidden = groups[cell] === EMPTY ? isUnsure || isOdd : tiled && isOdd;
    return isHidden ? inDoubt(each) : each;
  });
}

// Where each cell is drawn as a circle, the circle of an empty one looks much like a 0.
import type { Cell } from '../../marks/cell';
import { characterCosts } from './figures';
import { PLAIN_COST } from './grouping';

/** As shares of a cell's side: an outline is wider and higher than the first, and a character lower than the second. */
const SIZE = { outline: 0.8, character: 0.6 };

function isOutline({ mark }: Cell): boolean {
  return mark !== null && Math.min(mark.width, mark.height) > SIZE.outline;
}

/** Which piece a cell plainly reads as, or -1 if it holds no character. */
function pieceIn({ mark, givenCost }: Cell): number {
  return mark && givenCost === 0 && mark.height < SIZE.character ? characterCosts(mark).indexOf(0) : -1;
}

/** Removes the outlines from the empty cells, if nearly every cell holds either an outline or a character. */
export function withoutOutlines(cells: readonly Cell[]): readonly Cell[] {
  /** The share of the cells that must be one or the other. */
  const NEARLY_ALL = 0.9;
  const pieces = cells.map(pieceIn);
  const explained = cells.filter((cell, at) => isOutline(cell) || pieces[at] >= 0);
  if (!pieces.includes(0) || !pieces.includes(1) || explained.length < NEARLY_ALL * cells.length)
    return cells;
  return cells.map((cell) =>
    isOutline(cell) ? { ...cell, mark: null, emptyCost: 0, givenCost: PLAIN_COST, doubted: false } : cell,
  );
}

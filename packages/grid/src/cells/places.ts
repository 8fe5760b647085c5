// The places between two cells, where a sign or a border can stand.
import type { Sides } from './geometry';

/** Two cells that share a side, the lower first. */
export type Place = readonly [number, number];

interface Sign {
  cells: Place;
  same: boolean;
}

/** The middle of a place, or of one cell, in cells from the board's top left corner. */
export function middleOfCells(
  width: number,
  [first, second = first]: readonly number[],
): [x: number, y: number] {
  return [
    ((first % width) + (second % width) + 1) / 2,
    (Math.floor(first / width) + Math.floor(second / width) + 1) / 2,
  ];
}

/** The place on one side of a cell, or `null` at the board's edge. */
export function placeBeside(
  { width, height }: Sides,
  cell: number,
  right: number,
  down: number,
): Place | null {
  const [column, row] = [(cell % width) + right, Math.floor(cell / width) + down];
  if (column < 0 || column >= width || row < 0 || row >= height) return null;
  const other = row * width + column;
  return cell < other ? [cell, other] : [other, cell];
}

/** Tells what stands in a place: `true` for =, `false` for × and `null` for nothing. */
export function signFinder(signs: readonly Sign[]): (place: Place) => boolean | null {
  const byPlace = new Map(signs.map(({ cells, same }) => [String(cells), same]));
  return (place) => byPlace.get(String(place)) ?? null;
}

/** The one place where two lists of signs differ, or `null` if there is none or more than one. */
export function changedPlace(before: readonly Sign[], after: readonly Sign[]): Place | null {
  const [was, is] = [signFinder(before), signFinder(after)];
  const places = [
    ...after.filter(({ cells, same }) => was(cells) !== same),
    ...before.filter(({ cells }) => is(cells) === null),
  ];
  return places.length === 1 ? places[0].cells : null;
}

// The places between two cells, where a sign can stand.
import type { Sign } from '@puzzles/games';
import type { Sides } from '@puzzles/grid/internal';

/** Two cells that share a side, the lower first. */
export type Place = Sign['cells'];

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

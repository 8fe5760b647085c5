import { DISC, EITHER, RING } from './narrow';
import type { SearchLine, SearchState } from './state';

/** High for a line that is nearly full or has met many dead ends; 0 for a full one. */
function tightness({ trouble, open }: SearchLine): number {
  return open === 0 ? 0 : trouble / open;
}

/** The open cell where the tightest line meets its tightest crossing, since a wrong try fails soonest there. */
export function cellToTry(state: SearchState): number {
  const tighter = (a: SearchLine, b: SearchLine): SearchLine => (tightness(b) > tightness(a) ? b : a);
  const line = tighter(state.rows.reduce(tighter), state.columns.reduce(tighter));
  const crossings = line.family === state.rows ? state.columns : state.rows;
  let best = -1;
  line.cells.forEach((cell, i) => {
    if (state.kinds[cell] !== EITHER) return;
    if (best < 0 || tightness(crossings[i]) > tightness(crossings[best])) best = i;
  });
  return line.cells[best];
}

/** Both kinds, first the one that the cell's lines lack, which finds solutions of sparse boards sooner. */
export function kindsToTry(state: SearchState, cell: number): number[] {
  let surplus = 0;
  for (const { cells } of [state.rowOf(cell), state.columnOf(cell)]) {
    for (const other of cells)
      surplus += Number(state.kinds[other] === RING) - Number(state.kinds[other] === DISC);
  }
  return surplus > 0 ? [DISC, RING] : [RING, DISC];
}

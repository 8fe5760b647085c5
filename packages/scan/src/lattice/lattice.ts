import { distance, perspectiveOf } from '../image/perspective';
import type { Point } from '../picture';

/** Where a board's cells are in a picture. Each crossing has its own place, since paper is seldom flat. */
export interface Lattice {
  columns: number;
  rows: number;
  /** The crossings of its lines in reading order, `columns + 1` to a row. */
  crossings: Point[];
}

/** The lattice of a flat board with these corners, clockwise from the top left. */
export function flatLattice(corners: readonly Point[], columns: number, rows: number): Lattice {
  const seen = perspectiveOf(corners);
  const crossings = Array.from({ length: (columns + 1) * (rows + 1) }, (_, index) =>
    seen((index % (columns + 1)) / columns, Math.floor(index / (columns + 1)) / rows),
  );
  return { columns, rows, crossings };
}

/** Clockwise from the top left. */
export function cornersOf({ columns, crossings }: Lattice): Point[] {
  const last = crossings.length - 1;
  return [crossings[0], crossings[columns], crossings[last], crossings[last - columns]];
}

/** The mean length of a cell's side, in pixels. */
export function cellSizeOf(lattice: Lattice): number {
  const [a, b, c, d] = cornersOf(lattice);
  return (
    ((distance(a, b) + distance(d, c)) / lattice.columns + (distance(a, d) + distance(b, c)) / lattice.rows) /
    4
  );
}

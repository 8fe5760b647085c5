import { distance } from '../image/perspective';
import type { Point } from '../picture';

/** Where a board's cells are in a picture. Each crossing has its own place, since paper is seldom flat. */
export interface Lattice {
  columns: number;
  rows: number;
  /** The crossings of its lines in reading order, `columns + 1` to a row. */
  crossings: Point[];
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

/** The same lattice, with the corner that was its top right as its top left. */
export function turned({ columns, rows, crossings }: Lattice): Lattice {
  const moved = crossings.map((_, index) => {
    const [row, column] = [Math.floor(index / (rows + 1)), index % (rows + 1)];
    return crossings[column * (columns + 1) + columns - row];
  });
  return { columns: rows, rows: columns, crossings: moved };
}

/** Whether a point lies within a lattice's corners. */
export function holds(lattice: Lattice, { x, y }: Point): boolean {
  return cornersOf(lattice).every((a, index, corners) => {
    const b = corners[(index + 1) % 4];
    return (b.x - a.x) * (y - a.y) >= (b.y - a.y) * (x - a.x);
  });
}

/** The middle of each cell, in reading order. */
export function cellCentres({ columns, rows, crossings }: Lattice): Point[] {
  return Array.from({ length: columns * rows }, (_, cell) => {
    const corner = cell + Math.floor(cell / columns);
    const [a, c] = [crossings[corner], crossings[corner + columns + 2]];
    return { x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 };
  });
}

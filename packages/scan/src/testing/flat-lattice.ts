import { perspectiveOf } from '../image/perspective';
import type { Lattice } from '../lattice/lattice';
import type { Point } from '../picture';

/** The lattice of a flat board with these corners, clockwise from the top left. */
export function flatLattice(corners: readonly Point[], columns: number, rows: number): Lattice {
  const seen = perspectiveOf(corners);
  const crossings = Array.from({ length: (columns + 1) * (rows + 1) }, (_, index) =>
    seen((index % (columns + 1)) / columns, Math.floor(index / (columns + 1)) / rows),
  );
  return { columns, rows, crossings };
}

import { signPlaces } from '@puzzles/grid/internal';

/** The side that two neighbouring cells share. */
export interface Edge {
  /** The cell to its left or above it. */
  before: number;
  /** The cell to its right or below it. */
  after: number;
  upright: boolean;
  /** Its middle, in cells from the board's top left corner. */
  x: number;
  y: number;
}

/** A board's cells and the edges between them. */
export interface CellGraph {
  columns: number;
  rows: number;
  edges: Edge[];
  /** For each cell, its neighbours and the index of the edge that leads to each. */
  links: { cell: number; edge: number }[][];
}

export function cellGraphOf(columns: number, rows: number): CellGraph {
  const edges = signPlaces({ width: columns, height: rows }).map(([before, after]): Edge => {
    const [x, y] = [before % columns, Math.floor(before / columns)];
    const upright = after < before + columns;
    return { before, after, upright, x: x + (upright ? 1 : 0.5), y: y + (upright ? 0.5 : 1) };
  });
  const links: CellGraph['links'] = Array.from({ length: columns * rows }, () => []);
  edges.forEach(({ before, after }, edge) => {
    links[before].push({ cell: after, edge });
    links[after].push({ cell: before, edge });
  });
  return { columns, rows, edges, links };
}

/** A number that the edges along one line of the lattice share. */
export function lineOf({ upright, x, y }: Edge): number {
  return upright ? x : -y;
}

/** Whether each edge runs between two regions. */
export function bordersOf({ edges }: CellGraph, regions: readonly number[]): boolean[] {
  return edges.map(({ before, after }) => regions[before] !== regions[after]);
}

/** The cells that have no other edges than these. */
export function cellsWithin({ links }: CellGraph, edges: readonly number[]): number[] {
  return [...links.keys()].filter((cell) => links[cell].every(({ edge }) => edges.includes(edge)));
}

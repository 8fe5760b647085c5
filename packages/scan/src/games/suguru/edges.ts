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
export interface Mesh {
  columns: number;
  rows: number;
  edges: Edge[];
  /** For each cell, its neighbours and the index of the edge that leads to each. */
  links: { cell: number; edge: number }[][];
}

export function meshOf(columns: number, rows: number): Mesh {
  const edges: Edge[] = [];
  const links: Mesh['links'] = Array.from({ length: columns * rows }, () => []);
  const add = (edge: Edge): void => {
    links[edge.before].push({ cell: edge.after, edge: edges.length });
    links[edge.after].push({ cell: edge.before, edge: edges.length });
    edges.push(edge);
  };
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, cell++) {
      if (x + 1 < columns) add({ before: cell, after: cell + 1, upright: true, x: x + 1, y: y + 0.5 });
      if (y + 1 < rows) add({ before: cell, after: cell + columns, upright: false, x: x + 0.5, y: y + 1 });
    }
  }
  return { columns, rows, edges, links };
}

/** A number that the edges along one line of the lattice share. */
export function lineOf({ upright, x, y }: Edge): number {
  return upright ? x : -y;
}

/** Whether each edge runs between two regions. */
export function bordersOf({ edges }: Mesh, regions: readonly number[]): boolean[] {
  return edges.map(({ before, after }) => regions[before] !== regions[after]);
}

/** The cells that have no other edges than these. */
export function cellsWithin({ links }: Mesh, edges: readonly number[]): number[] {
  return [...links.keys()].filter((cell) => links[cell].every(({ edge }) => edges.includes(edge)));
}

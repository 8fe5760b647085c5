/** Upright lines are numbered along axis 0, and level lines along axis 1. */
export type Axis = 0 | 1;

/** A block of cells, from its first line to its last along each axis. */
export type Block = readonly [readonly [number, number], readonly [number, number]];

/** One side of a cell: the part of a line that lies between the crossing lines `cell` and `cell + 1`. */
export interface Side {
  axis: Axis;
  line: number;
  cell: number;
}

/** One of a block's four outer lines: the first or the last along an axis. */
export interface Boundary {
  axis: Axis;
  end: 0 | 1;
}

export const AXES: readonly Axis[] = [0, 1];
export const BOUNDARIES: readonly Boundary[] = AXES.flatMap((axis) => AXES.map((end) => ({ axis, end })));

/** The fewest cells along a side that can be told from a table or a keypad, and the most that are looked for. */
export const FEWEST_CELLS = 4;
export const MOST_CELLS = 30;

export function otherAxis(axis: Axis): Axis {
  return axis === 0 ? 1 : 0;
}

export function lengthOf(block: Block, axis: Axis): number {
  return block[axis][1] - block[axis][0];
}

export function hasBoardSize(block: Block): boolean {
  return AXES.every((axis) => lengthOf(block, axis) >= FEWEST_CELLS && lengthOf(block, axis) <= MOST_CELLS);
}

/** The block with one boundary moved outwards by a number of cells, or inwards if that is negative. */
export function moved(block: Block, { axis, end }: Boundary, cells: number): Block {
  const [first, last] = block[axis];
  const span = end === 0 ? ([first - cells, last] as const) : ([first, last + cells] as const);
  return axis === 0 ? [span, block[1]] : [block[0], span];
}

/** The sides that make up one line within a block. */
function sidesAlong(block: Block, axis: Axis, line: number): Side[] {
  const sides: Side[] = [];
  for (let cell = block[1 - axis][0]; cell < block[1 - axis][1]; cell++) sides.push({ axis, line, cell });
  return sides;
}

export function sidesOnBoundary(block: Block, { axis, end }: Boundary): Side[] {
  return sidesAlong(block, axis, block[axis][end]);
}

/** The sides that meet a boundary from inside: those between its outermost cells, and one at each end. */
export function sidesMeetingBoundary(block: Block, { axis, end }: Boundary): Side[] {
  const other = otherAxis(axis);
  const sides: Side[] = [];
  for (let line = block[other][0]; line <= block[other][1]; line++) {
    sides.push({ axis: other, line, cell: block[axis][end] - end });
  }
  return sides;
}

/** The sides of each of a block's lines along an axis, its boundaries included. */
export function linesOf(block: Block, axis: Axis): Side[][] {
  return Array.from({ length: lengthOf(block, axis) + 1 }, (_, index) =>
    sidesAlong(block, axis, block[axis][0] + index),
  );
}

export function sidesOf(block: Block): Side[] {
  return AXES.flatMap((axis) => linesOf(block, axis).flat());
}

export function innerSidesOf(block: Block): Side[] {
  return AXES.flatMap((axis) => linesOf(block, axis).slice(1, -1).flat());
}

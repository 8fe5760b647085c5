/** What the search must allow for in cells of one shape. */
export interface CellShape {
  /** How far an edge may scatter around a straight line, as a share of its length. */
  bend: number;
  /** The share of a cell's side, around its middle, along which a line or a gap is looked for. */
  along: number;
}

/** The ends of a side are left out, since they belong to the lines that cross it. */
export const SQUARE: CellShape = { bend: 0.015, along: 0.78 };
/** Round tiles have a straight gap between them only where they nearly touch. */
export const ROUND: CellShape = { bend: 0.06, along: 0.24 };

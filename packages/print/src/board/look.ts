import type { Symbols } from '@puzzles/grid';
import type { Hint } from '@puzzles/hints';

/** Where a board's top left corner is, and the side of one cell. */
export interface BoardPlace {
  x: number;
  y: number;
  side: number;
}

/** How a board is drawn. Weights and sizes are in points; those left out suit the size of the cells. */
export interface BoardLook {
  symbols: Symbols;
  /** Of the lines between cells. */
  lineWeight?: number;
  /** Of the frame and of region borders. */
  borderWeight?: number;
  /** No stroke is thinner than this. */
  thinnest?: number;
  /** No character is smaller than this. A hint's small figures are left out where they then do not fit. */
  smallestType?: number;
  /** Whether all is black and white, but for the tint of a hint's area. */
  blackLines?: boolean;
  /** Column letters above the frame and row numbers to its left, in type of this size. */
  coordinates?: { size: number };
  hint?: Hint;
}

/** A printing press may drop lines thinner than a quarter of a point. */
export const HAIRLINE = 0.25;

/** A border is told from a cell line at a glance if it is this many times as heavy. */
const BORDER_CONTRAST = 2.4;
/** By default it is this many times as heavy. */
const USUAL_CONTRAST = 4;
/** The default border: so many points plus a share of the cell's side, but at `most` that share of it. */
const USUAL_BORDER = { points: 0.8, share: 0.04, most: 0.1 };

/** The thickness of the cell lines, and of the frame and region borders. Half of the frame lies outside the cells. */
export function boardWeights(
  side: number,
  { lineWeight, borderWeight, thinnest = 0 }: Omit<BoardLook, 'symbols'> = {},
): { line: number; border: number } {
  const usual = Math.min(side * USUAL_BORDER.most, USUAL_BORDER.points + side * USUAL_BORDER.share);
  const usualLine = Math.max(
    HAIRLINE,
    Math.min(usual / USUAL_CONTRAST, (borderWeight ?? usual) / BORDER_CONTRAST),
  );
  const clearlyHeavier = Math.max(thinnest, lineWeight ?? 0) * BORDER_CONTRAST;
  return {
    line: Math.max(thinnest, lineWeight ?? usualLine),
    border: Math.max(thinnest, borderWeight ?? Math.max(usual, clearlyHeavier)),
  };
}

/** The middle of a cell. */
export function centreOf(cell: number, width: number, { x, y, side }: BoardPlace): { x: number; y: number } {
  return { x: x + (cell % width) * side + side / 2, y: y + Math.floor(cell / width) * side + side / 2 };
}

/** The thickness of a ring's stroke, raised to `thinnest` with enough to spare for the rounding in a PDF. */
export function ringThickness(wanted: number, radius: number, thinnest = 0): number {
  return Math.max(wanted, thinnest + radius / 100);
}

import type { Colour } from '../image/colour';

/** What a mark can be read as. `0` is also the letter O, and `1` the letter I. */
export const GLYPHS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'x', 'other'] as const;
export type Glyph = (typeof GLYPHS)[number];

/** The main ink in a cell: a glyph, a disc, a symbol, or something that is no given at all. */
export interface Mark {
  /** Its box, from the cell's top left corner, as shares of the cell's side. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** The colour of its strongest ink, as seen. */
  colour: Colour;
  /** How far that colour is from the ground: near 1 for black on white or white on black, in any light. */
  contrast: number;
  /** How unlikely each glyph is, as a natural logarithm. The likeliest costs 0. */
  glyphCosts: Record<Glyph, number>;
}

/** What one cell of a board shows. One of its two costs is 0. */
export interface Cell {
  /** The colour of its paper or tile, away from its lines and its mark, as seen. */
  ground: Colour;
  /** `null` when there is plainly none. */
  mark: Mark | null;
  /** The cost of "no given here": it is blank, or holds small notes, specks, show-through or a stray stroke. */
  emptyCost: number;
  /** The cost of "a given here". */
  givenCost: number;
  /** The picture cannot say whether a given is here, so the cell is a doubt whatever the rules say. */
  doubted?: boolean;
}

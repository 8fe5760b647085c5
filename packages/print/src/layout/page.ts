import type { Box, Shape } from '../shape';

/** Shapes, and the areas among them that open an address when clicked. */
export interface Drawing {
  shapes: Shape[];
  links: { box: Box; url: string }[];
}

/** A finished page, in points. */
export interface Page extends Drawing {
  width: number;
  height: number;
  /** How many puzzles or solutions it shows. */
  boards: number;
}

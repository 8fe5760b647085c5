import { CELL } from '../flat-board';
import type { Colour } from './cell';
import { colourGap, lightOf, MIDDLE, pixelsWhere, type Patch } from './patch';

/** A cell's paper or tile. */
export interface Ground {
  colour: Colour;
  /** Its least and greatest brightness, which differ where the edge of a shadow crosses the cell. */
  darkest: number;
  lightest: number;
}

/** Inside the heaviest lines and outside most of a glyph, so that more than half of it is ground. */
const AROUND_GLYPH = pixelsWhere(
  (across, down) => Math.max(across, down) < 17 && across * across + down * down > 13 * 13,
).filter((at) => (at + Math.floor(at / CELL)) % 2 === 0);
/** All that a large disc leaves of the ground: a few pixels towards each corner. */
const CORNERS = pixelsWhere(
  (across, down) => Math.abs(across + down - 32) <= 1 && Math.abs(across - down) <= 3,
);
/** As far in as the corners, but at the middle of each side. A disc covers these, and a frame treats both alike. */
const SIDES = pixelsWhere((across, down) => Math.max(across, down) === 15.5 && Math.min(across, down) < 4);
const EACH_CORNER = [0, 1, 2, 3].map((corner) =>
  CORNERS.filter((at) => Number(at % CELL > MIDDLE) + 2 * Number(at / CELL > CELL / 2) === corner),
);
/** Colours closer than this, out of 255, may be one colour in noise or uneven light. */
const SAME_COLOUR = 20;
/** The share of samples that must agree before a cell counts as filled by a disc. */
const MOST = 0.7;

const counts = new Int16Array(256);

function medianOf(band: Float32Array, pixels: Int16Array): number {
  counts.fill(0);
  for (let index = 0; index < pixels.length; index++) counts[(band[pixels[index]] + 0.5) | 0]++;
  let value = 0;
  for (let seen = counts[0]; 2 * seen < pixels.length; seen += counts[value]) value++;
  return value;
}

function medianColour({ red, green, blue }: Patch, pixels: Int16Array): Colour {
  return [medianOf(red, pixels), medianOf(green, pixels), medianOf(blue, pixels)];
}

function mostlyNear({ red, green, blue }: Patch, pixels: Int16Array, colour: Colour, gap: number): boolean {
  const near = pixels.filter((at) => colourGap([red[at], green[at], blue[at]], colour) < gap);
  return near.length >= MOST * pixels.length;
}

export function groundOf(patch: Patch): Ground {
  const colour = medianColour(patch, AROUND_GLYPH);
  const inCorners = medianColour(patch, CORNERS);
  const gap = colourGap(colour, inCorners);
  if (
    gap > SAME_COLOUR &&
    mostlyNear(patch, CORNERS, inCorners, gap / 2) &&
    mostlyNear(patch, SIDES, colour, gap / 3)
  ) {
    return { colour: inCorners, darkest: lightOf(inCorners), lightest: lightOf(inCorners) };
  }
  // A straight edge of a shadow leaves at least one corner on each side of it.
  const levels = [lightOf(colour), ...EACH_CORNER.map((pixels) => medianOf(patch.light, pixels))];
  return { colour, darkest: Math.min(...levels), lightest: Math.max(...levels) };
}

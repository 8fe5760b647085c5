import { CELL } from '../flat-board';
import { bandGap, lightOf, type Colour } from '../image/colour';
import { MIDDLE, pixelsWhere, type Patch } from './patch';

/** A cell's paper or tile. */
export interface Ground {
  colour: Colour;
  /** Its least and greatest brightness, which differ where the edge of a shadow crosses the cell. */
  darkest: number;
  lightest: number;
}

/** The pixels that are inside the heaviest lines and outside most of a glyph, so that more than half are ground. */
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
/** Both sets of pixels, as they are and then moved a little each way, since a disc or the lattice may be off centre. */
const PLACINGS = [0, -2, 2].flatMap((down) =>
  [0, -2, 2].map((across) => {
    const moved = (at: number): number => at + down * CELL + across;
    return { corners: CORNERS.map(moved), sides: SIDES.map(moved) };
  }),
);
/** Colours closer than this, out of 255, may be one colour in noise. */
const SAME_COLOUR = 6;
/** A disc or ring fills a cell if this share of the samples are at least this share of the way to its colour. */
const MOST = 0.7;

const counts = new Int16Array(256);

function medianOf(band: Float32Array, pixels: Int16Array): number {
  let value = 255;
  let most = 0;
  for (let index = 0; index < pixels.length; index++) {
    const level = (band[pixels[index]] + 0.5) | 0;
    counts[level]++;
    if (level < value) value = level;
    if (level > most) most = level;
  }
  for (let seen = counts[value]; 2 * seen < pixels.length; seen += counts[value]) value++;
  counts.fill(0, 0, most + 1);
  return value;
}

function colourOfMost({ red, green, blue }: Patch, pixels: Int16Array): Colour {
  return [medianOf(red, pixels), medianOf(green, pixels), medianOf(blue, pixels)];
}

/** Whether most of the pixels are most of the way from one colour to another, or beyond it. */
function mostlyAt({ red, green, blue }: Patch, pixels: Int16Array, from: Colour, to: Colour): boolean {
  const [r, g, b] = to.map((level, band) => level - from[band]);
  const least = MOST * (r * r + g * g + b * b);
  let there = 0;
  for (let index = 0; index < pixels.length; index++) {
    const at = pixels[index];
    if ((red[at] - from[0]) * r + (green[at] - from[1]) * g + (blue[at] - from[2]) * b >= least) there++;
  }
  return there >= MOST * pixels.length;
}

/** The colour in the corners, if a disc or a ring of the given colour fills the rest of the cell. */
function aroundDisc(
  patch: Patch,
  colour: Colour,
  { corners, sides }: (typeof PLACINGS)[number],
): Colour | null {
  const inCorners = colourOfMost(patch, corners);
  const isDisc =
    bandGap(colour, inCorners) > SAME_COLOUR &&
    mostlyAt(patch, corners, colour, inCorners) &&
    mostlyAt(patch, sides, inCorners, colour);
  return isDisc ? inCorners : null;
}

export function groundOf(patch: Patch): Ground {
  const colour = colourOfMost(patch, AROUND_GLYPH);
  // A straight edge of a shadow leaves at least one corner on each side of it.
  const levels = [lightOf(colour), ...EACH_CORNER.map((pixels) => medianOf(patch.light, pixels))];
  const [darkest, lightest] = [Math.min(...levels), Math.max(...levels)];
  for (const placing of lightest - darkest > 2 * SAME_COLOUR ? PLACINGS : PLACINGS.slice(0, 1)) {
    const around = aroundDisc(patch, colour, placing);
    if (around) return { colour: around, darkest: lightOf(around), lightest: lightOf(around) };
  }
  return { colour, darkest, lightest };
}

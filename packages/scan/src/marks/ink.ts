import { CELL } from '../flat-board';
import { lightOf, type Colour } from '../image/colour';
import type { Ground } from './ground';
import { AREA, pixelsWhere, type Patch } from './patch';

/** How strong the ink is at each pixel of a patch: 0 on the ground, and about 1 for black on white. */
export type Ink = Float32Array;

/** 1 for ink that is darker than its ground, and -1 for lighter. */
export type Polarity = 1 | -1;

/** How far lines, outlines and the signs on them reach into a cell, in pixels. */
export const EDGE_ZONE = CELL / 4;
/** Where only a cell's own marks are found: its middle, and towards the corners, where a large ring passes. */
export const CORE = pixelsWhere(
  (across, down) =>
    Math.max(across, down) < 11 || (Math.max(across, down) < 16 && Math.min(across, down) > 9),
);

/** Differences on a ground darker than this are measured against this, since noise would swamp them. */
const DARKEST_SCALE = 48;
/** A change of the ground within a cell that is less than this share does no harm. */
const EVEN_LIGHT = 0.05;
/** A shadow takes away at most this share of the light. Anything darker is ink. */
const DEEPEST_SHADOW = 0.6;
/** Shade is worked out on a copy of half the size. */
const HALF = CELL / 2;
/** Half the width of the widest stroke, in pixels of that copy. */
const STROKE_REACH = 3;
/** A line is measured in runs of this many pixels, between the lines that cross it. */
const RUN = 4;
const LINE_START = 4;

/** The difference in brightness that counts as ink of strength 1. */
function scaleOf({ colour }: Ground, polarity: Polarity): number {
  return polarity === 1 ? Math.max(lightOf(colour), DARKEST_SCALE) : 255;
}

/** A quick bound on the ink in a cell's core, to pass over blank cells. */
export function roughStrength({ red, green, blue }: Patch, ground: Ground, polarity: Polarity): number {
  const [r, g, b] = ground.colour;
  let most = 0;
  for (let index = 0; index < CORE.length; index++) {
    const at = CORE[index];
    const gap = Math.max(polarity * (r - red[at]), polarity * (g - green[at]), polarity * (b - blue[at]));
    if (gap > most) most = gap;
  }
  return most / scaleOf(ground, polarity);
}

/**
 * Writes a cell's ink of any colour to `ink`. Brightness is sharper than colour in a JPEG, but yellow on white
 * has hardly any contrast in it, so it counts for half, and the band that differs most for the other half.
 */
export function findInk(patch: Patch, ground: Ground, polarity: Polarity, ink: Ink): void {
  const { red, green, blue, light } = patch;
  const [r, g, b] = ground.colour;
  const level = lightOf(ground.colour);
  const half = 0.5 / scaleOf(ground, polarity);
  for (let at = 0; at < AREA; at++) {
    const inRed = polarity * (r - red[at]);
    const inGreen = polarity * (g - green[at]);
    const inBlue = polarity * (b - blue[at]);
    const most = inRed > inGreen ? (inRed > inBlue ? inRed : inBlue) : inGreen > inBlue ? inGreen : inBlue;
    ink[at] = (most + polarity * (level - light[at])) * half;
  }
  removeShade(ink, ground, polarity);
  removeLines(ink);
}

/** Writes a cell's dark ink to `ink`, as a sum of the shares of each band that it absorbs, with these weights. */
export function findWeightedInk(
  { red, green, blue }: Patch,
  ground: Ground,
  weights: Colour,
  ink: Ink,
): void {
  const [r, g, b] = ground.colour;
  const [ofRed, ofGreen, ofBlue] = weights.map((weight, band) => weight / Math.max(ground.colour[band], 1));
  for (let at = 0; at < AREA; at++) {
    ink[at] = (r - red[at]) * ofRed + (g - green[at]) * ofGreen + (b - blue[at]) * ofBlue;
  }
  removeShade(ink, ground, 1);
  removeLines(ink);
}

const shade = new Float32Array(HALF * HALF);
const turned = new Float32Array(HALF * HALF);

/** Takes the least (`sign` 1) or greatest (-1) value within reach along each row, and writes the rows as columns. */
function spread(from: Float32Array, to: Float32Array, sign: number, reach: number): void {
  for (let y = 0; y < HALF; y++) {
    for (let x = 0; x < HALF; x++) {
      const last = y * HALF + Math.min(x + reach, HALF - 1);
      let least = Infinity;
      for (let at = y * HALF + Math.max(x - reach, 0); at <= last; at++) {
        if (sign * from[at] < least) least = sign * from[at];
      }
      to[x * HALF + y] = sign * least;
    }
  }
}

/** Takes away whatever is wider than a stroke and no darker than the cell's darkest corner. */
function removeShade(ink: Ink, ground: Ground, polarity: Polarity): void {
  const level = lightOf(ground.colour);
  const ends = [ground.darkest, ground.lightest].map(
    (light) => (polarity * (level - light)) / scaleOf(ground, polarity),
  );
  const least = Math.min(...ends);
  const most = polarity === 1 ? Math.min(ends[0], DEEPEST_SHADOW) : ends[1];
  if (most - least < EVEN_LIGHT) return;
  for (let y = 0, to = 0; y < CELL; y += 2) {
    for (let at = y * CELL; at < (y + 1) * CELL; at += 2) {
      shade[to++] = (ink[at] + ink[at + 1] + ink[at + CELL] + ink[at + CELL + 1]) / 4;
    }
  }
  spread(shade, turned, 1, STROKE_REACH);
  spread(turned, shade, 1, STROKE_REACH);
  // It grows back by one pixel more than it shrank, so that no rim of a sharp shadow is left.
  spread(shade, turned, -1, STROKE_REACH + 1);
  spread(turned, shade, -1, STROKE_REACH + 1);
  for (let y = 0, at = 0; y < CELL; y++) {
    for (let x = 0; x < CELL; x++, at++) {
      const here = Math.min(Math.max(shade[(y >> 1) * HALF + (x >> 1)], least), most);
      // Dark ink in a shadow has less light to take away.
      ink[at] = polarity === 1 ? (ink[at] - here) / (1 - here) : ink[at] - here;
    }
  }
}

/** The ink that a row or a column has all along its length, which no glyph or disc has near an edge. */
function lineStrength(ink: Ink, start: number, step: number): number {
  let least = Infinity;
  for (let along = LINE_START; along < CELL - LINE_START; along += RUN) {
    let sum = 0;
    for (let index = along; index < along + RUN; index++) sum += ink[start + index * step];
    if (sum < least) least = sum;
  }
  return Math.max(least / RUN, 0);
}

const inRow = new Float32Array(CELL);
const inColumn = new Float32Array(CELL);

function removeLines(ink: Ink): void {
  for (let index = 0; index < CELL; index++) {
    if (index >= EDGE_ZONE && index < CELL - EDGE_ZONE) continue;
    inRow[index] = lineStrength(ink, index * CELL, 1);
    inColumn[index] = lineStrength(ink, index, CELL);
  }
  for (let y = 0, at = 0; y < CELL; y++) {
    for (let x = 0; x < CELL; x++, at++) {
      const rest = ink[at] - inRow[y] - inColumn[x];
      ink[at] = rest > 0 ? rest : 0;
    }
  }
}

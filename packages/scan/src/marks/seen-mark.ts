import { CELL } from '../flat-board';
import { bandGap, lightOf, type Colour } from '../image/colour';
import { featuresOf } from './features';
import type { Ground } from './ground';
import { findInk, findWeightedInk, roughStrength, type Ink, type Polarity } from './ink';
import { AREA, type Patch } from './patch';
import { FAINTEST, isolateShape, type Shape } from './shape';

/** A cell's main mark as it looks by itself, before it is classified or compared with others. */
export interface SeenMark {
  shape: Shape;
  polarity: Polarity;
  colour: Colour;
  contrast: number;
  features: Float32Array;
}

/** Ink of one polarity is not looked for if the other is this many times as strong. */
const FAR_STRONGER = 3;
/** A mark's colour is that of its ink above this share of its peak, since its rim is mixed with the ground. */
const SOLID = 0.75;
/** Weaker ink counts very little, but enough to give a colour to a shape that has no stronger ink. */
const WEAK_INK_DIVISOR = 1000;
/** Contrast is measured against at least this brightness, so that noise on black has none. */
const LEAST_LIGHT = 64;

const inks = { dark: new Float32Array(AREA), light: new Float32Array(AREA) };

function colourOf({ red, green, blue }: Patch, ink: Ink, shape: Shape): Colour {
  let [r, g, b, total] = [0, 0, 0, 0];
  for (let y = shape.top; y < shape.bottom; y++) {
    for (let at = y * CELL + shape.left; at < y * CELL + shape.right; at++) {
      const weight = ink[at] >= SOLID * shape.peak ? 1 : ink[at] / WEAK_INK_DIVISOR;
      r += weight * red[at];
      g += weight * green[at];
      b += weight * blue[at];
      total += weight;
    }
  }
  return [r / total, g / total, b / total];
}

function seenMarkOf(patch: Patch, ground: Ground, ink: Ink, shape: Shape, polarity: Polarity): SeenMark {
  const colour = colourOf(patch, ink, shape);
  const [ofMark, ofGround] = [lightOf(colour), lightOf(ground.colour)];
  const gap = (Math.abs(ofMark - ofGround) + bandGap(colour, ground.colour)) / 2;
  // A deep colour has little brightness, but as much noise as its brightest band.
  const seen = gap / Math.max(ofMark, (ofGround + Math.max(...ground.colour)) / 2, LEAST_LIGHT);
  // Shade can widen that gap but not the ink's peak, so the lower of the two is taken.
  const contrast = Math.min(
    seen,
    polarity === 1 ? shape.peak : (shape.peak * 255) / Math.max(ofMark, LEAST_LIGHT),
    1,
  );
  return { shape, polarity, colour, contrast, features: featuresOf(ink, shape) };
}

/** A cell's main mark. If it has both darker and lighter ink than its ground, one of each, the larger first. */
export function seeMarks(patch: Patch, ground: Ground): SeenMark[] {
  const toGround = Math.max(lightOf(ground.colour), LEAST_LIGHT) / 255;
  const sides = ([1, -1] as const).map((polarity) => ({
    polarity,
    ink: polarity === 1 ? inks.dark : inks.light,
    // Dark ink is a share of the ground's light, and light ink a share of white.
    unit: polarity === 1 ? toGround : 1,
    rough: roughStrength(patch, ground, polarity),
  }));
  const strongest = Math.max(...sides.map(({ rough, unit }) => rough * unit));
  const found: { shape: Shape; ink: Ink; polarity: Polarity; peak: number; score: number }[] = [];
  for (const { polarity, ink, unit, rough } of sides) {
    if (rough < FAINTEST || FAR_STRONGER * rough * unit < strongest) continue;
    findInk(patch, ground, polarity, ink);
    const shape = isolateShape(ink);
    if (shape)
      found.push({
        shape,
        ink,
        polarity,
        peak: shape.peak * unit,
        score: shape.mass * shape.peak * unit * unit,
      });
  }
  return found
    .sort((a, b) => b.score - a.score)
    .filter(({ peak }) => FAR_STRONGER * peak > found[0].peak)
    .map(({ ink, shape, polarity }) => seenMarkOf(patch, ground, ink, shape, polarity));
}

/** The main mark in the dark ink that these weights of the bands leave. */
export function seeWeightedMark(patch: Patch, ground: Ground, weights: Colour): SeenMark | null {
  findWeightedInk(patch, ground, weights, inks.dark);
  const shape = isolateShape(inks.dark);
  return shape && seenMarkOf(patch, ground, inks.dark, shape, 1);
}

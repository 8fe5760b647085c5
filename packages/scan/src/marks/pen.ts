import type { Colour } from '../image/colour';
import type { Ground } from './ground';
import { pixelsWhere, type Patch } from './patch';

/** Inside the lines, which may have a colour of their own. */
const INSIDE = pixelsWhere((across, down) => Math.max(across, down) < 17);
/** A pixel belongs to a pen's stroke if it is at least this far from any mix of the printed ink and the ground. */
const OFF_COLOUR = 0.07;
/** Fewer such pixels are noise. */
const LEAST_PIXELS = 12;
/** Colours that are closer than this sine of their angle cannot be told apart without drowning in noise. */
const LEAST_ANGLE = 0.14;

function dot(a: Colour, b: Colour): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** The part of `a` that is no multiple of `b`. */
function apartFrom(a: Colour, b: Colour): Colour {
  const along = dot(a, b) / dot(b, b);
  return [a[0] - along * b[0], a[1] - along * b[1], a[2] - along * b[2]];
}

/** The share of each band that ink of a colour absorbs. It is the same in any light. */
export function absorptionOf(colour: Colour, ground: Colour): Colour {
  const of = (band: number): number => (ground[band] - colour[band]) / Math.max(ground[band], 1);
  return [of(0), of(1), of(2)];
}

/** The sine of the angle between two absorptions: 0 for one ink at two strengths. */
export function hueAngle(a: Colour, b: Colour): number {
  const rest = apartFrom(a, b);
  return Math.sqrt(dot(rest, rest) / dot(a, a)) || 0;
}

/**
 * Weights for the bands under which a pen's strokes vanish and print of the given absorption keeps its strength.
 * It is `null` if the cell has no ink of a second colour.
 */
export function weightsWithoutPen({ red, green, blue }: Patch, ground: Ground, print: Colour): Colour | null {
  const sum = [0, 0, 0];
  let count = 0;
  for (const at of INSIDE) {
    const here = absorptionOf([red[at], green[at], blue[at]], ground.colour);
    const rest = apartFrom(here, print);
    const off = dot(rest, rest);
    if (off < OFF_COLOUR * OFF_COLOUR || dot(here, print) <= 0) continue;
    count++;
    for (let band = 0; band < 3; band++) sum[band] += off * here[band];
  }
  const pen: Colour = [sum[0], sum[1], sum[2]];
  if (count < LEAST_PIXELS || hueAngle(pen, print) < LEAST_ANGLE) return null;
  const weights = apartFrom(print, pen);
  const scale = (print[0] + print[1] + print[2]) / 3 / dot(weights, print);
  return [scale * weights[0], scale * weights[1], scale * weights[2]];
}

import { CELL } from '../flat-board';
import { lightOf } from '../image/colour';
import type { Ground } from './ground';
import { AREA, type Patch } from './patch';
import type { SeenMark } from './seen-mark';

/** A disc that bears a digit is at least this wide, in pixels, and this near to as high as wide. */
const LEAST_WIDTH = 0.55 * CELL;
const ROUND = 0.85;
/** Its ink fills more than this share of its box, which a ring's does not. */
const FILLED = 0.5;
/** Its blurred rim is this wide, in pixels. */
const RIM = 2.5;

/** Whether a mark is a solid disc that is large enough to bear a digit. */
export function isLargeDisc({ shape: { left, top, right, bottom, mass, peak } }: SeenMark): boolean {
  const [width, height] = [right - left, bottom - top];
  const isRound = Math.min(width, height) >= Math.max(ROUND * Math.max(width, height), LEAST_WIDTH);
  return isRound && mass > FILLED * peak * width * height;
}

/** Paints all of a patch around a disc in the disc's colour, which is then the ground of whatever it bears. */
export function spreadDisc(patch: Patch, { shape, colour }: SeenMark): Ground {
  const light = lightOf(colour);
  const radius = Math.min(shape.right - shape.left, shape.bottom - shape.top) / 2 - RIM;
  for (let at = 0; at < AREA; at++) {
    const across = (at % CELL) + 0.5 - (shape.left + shape.right) / 2;
    const down = Math.floor(at / CELL) + 0.5 - (shape.top + shape.bottom) / 2;
    if (across * across + down * down < radius * radius) continue;
    patch.red[at] = colour[0];
    patch.green[at] = colour[1];
    patch.blue[at] = colour[2];
    patch.light[at] = light;
  }
  return { colour, darkest: light, lightest: light };
}

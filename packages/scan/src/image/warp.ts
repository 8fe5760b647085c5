import type { Picture, Point } from '../picture';
import { distance } from './perspective';
import type { Pyramid } from './pyramid';
import { Sampler } from './sampler';

/** Over this many pixels, a perspective's steps are as good as equal. */
const STRAIGHT = 8;
/** The source is the smallest copy of the picture that has at least this many pixels across each new one. */
const LEAST_SOURCE_PIXELS = 0.75;

/** A new picture of a size, in which each point shows the point of the old one that `from` gives for it. */
export function warped(
  pyramid: Pyramid,
  { width, height }: Pick<Picture, 'width' | 'height'>,
  from: (point: Point) => Point,
): Picture & { data: Uint8ClampedArray<ArrayBuffer> } {
  const middle = { x: width / 2, y: height / 2 };
  const pixelSize = distance(from(middle), from({ x: middle.x + 1, y: middle.y }));
  // With pixels about as large as the new ones, no thin line falls between the samples.
  const sampler = new Sampler(pyramid, pyramid.levelKeeping(pixelSize, LEAST_SOURCE_PIXELS));
  const data = new Uint8ClampedArray(width * height * 4);
  const colours = new Float32Array(3 * width);
  for (let row = 0, at = 0; row < height; row++) {
    colours.fill(0);
    for (let column = 0; column < width; column += STRAIGHT) {
      const start = from({ x: column + 0.5, y: row + 0.5 });
      const end = from({ x: column + STRAIGHT + 0.5, y: row + 0.5 });
      const step = { x: (end.x - start.x) / STRAIGHT, y: (end.y - start.y) / STRAIGHT };
      sampler.addRow(start, step, Math.min(STRAIGHT, width - column), colours, 3 * column);
    }
    for (let band = 0; band < colours.length;) {
      data[at++] = colours[band++];
      data[at++] = colours[band++];
      data[at++] = colours[band++];
      data[at++] = 255;
    }
  }
  return { width, height, data };
}

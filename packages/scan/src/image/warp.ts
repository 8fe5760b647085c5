import type { Picture, Point } from '../picture';
import { distance } from './perspective';
import type { Pyramid } from './pyramid';
import { Sampler } from './sampler';

/** A new picture of a size, in which each point shows the point of the old one that `from` gives for it. */
export function warped(
  pyramid: Pyramid,
  { width, height }: Pick<Picture, 'width' | 'height'>,
  from: (point: Point) => Point,
): Picture & { data: Uint8ClampedArray<ArrayBuffer> } {
  const middle = { x: width / 2, y: height / 2 };
  const pixelSize = distance(from(middle), from({ x: middle.x + 1, y: middle.y }));
  // From a level whose pixels are about as large as the new ones, no thin line falls between the samples.
  const sampler = new Sampler(pyramid, pyramid.levelKeeping(pixelSize, 0.75));
  const data = new Uint8ClampedArray(width * height * 4);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const { x, y } = from({ x: column + 0.5, y: row + 0.5 });
      sampler.read(x, y);
      data[at++] = sampler.red;
      data[at++] = sampler.green;
      data[at++] = sampler.blue;
      data[at++] = 255;
    }
  }
  return { width, height, data };
}

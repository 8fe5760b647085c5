import { median } from '../statistics';
import type { Colour } from './cell';

/** The brightness, weighed as on a flat board. */
export function lightOf([red, green, blue]: Colour): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** The greatest difference in any band. */
export function bandGap(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** The median of each band. */
export function medianColour(colours: readonly Colour[]): Colour {
  const of = (band: number): number => median(colours.map((colour) => colour[band]));
  return [of(0), of(1), of(2)];
}

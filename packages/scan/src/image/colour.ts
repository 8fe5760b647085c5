import { median } from '../statistics';

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [red: number, green: number, blue: number];

/** A colour's brightness, from 0 to 255. */
export function lightOf([red, green, blue]: Colour): number {
  return lightOfBands(red, green, blue);
}

/** The same for loops over pixels, which should not make an array for each. */
export function lightOfBands(red: number, green: number, blue: number): number {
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

import type { Colour } from '../../image/colour';
import { sum } from '../../statistics';

/** The root of the mean squared difference between the bands, so that black and white are 255 apart. */
export function colourGap(a: Colour, b: Colour): number {
  const [red, green, blue] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
  return Math.sqrt((red * red + green * green + blue * blue) / 3);
}

/** Hue tells two kinds apart better than brightness does, since light and shade leave it alone. */
export const HUE_WEIGHT = 2;

/** Like `colourGap`, with more weight on a difference in hue. */
export function hueGap(a: Colour, b: Colour): number {
  const grey = (a[0] - b[0] + a[1] - b[1] + a[2] - b[2]) / 3;
  const gap = colourGap(a, b);
  return Math.sqrt(grey * grey + HUE_WEIGHT * HUE_WEIGHT * Math.max(0, gap * gap - grey * grey));
}

/** A colour less vivid than this is black, grey or white, perhaps in tinted light. */
export const VIVID = 0.16;

/** How far a colour is from grey: 0 for grey, and near 1 for a pure colour that is not dark. */
export function vividness(colour: Colour): number {
  // Without this, the faint tint of a near black would count as a strong colour.
  const DARK = 60;
  return (Math.max(...colour) - Math.min(...colour)) / (Math.max(...colour) + DARK);
}

/** How alike two colours are in the hue that they add to a ground: 1 for a colour and its paler shade, 0 or less for unlike hues. */
export function hueLikeness(a: Colour, b: Colour, ground: Colour): number {
  const [first, second] = [a, b].map((colour) => {
    const added = colour.map((value, band) => value - ground[band]);
    return added.map((value) => value - sum(added) / 3);
  });
  const product = (x: number[], y: number[]): number => sum(x.map((value, band) => value * y[band]));
  return product(first, second) / (Math.sqrt(product(first, first) * product(second, second)) || 1);
}

/** A colour in light that is `gain` times as strong. */
export function scaled([red, green, blue]: Colour, gain: number): Colour {
  return [red * gain, green * gain, blue * gain];
}

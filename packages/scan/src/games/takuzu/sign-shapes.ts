// The drawn signs that an edge is matched against. In each, x runs across the edge's line and y along it.
// Every sign mirrors both ways, so only the quarter where both are above 0 is kept, in reading order.
import { clamp } from '../../statistics';

/** A ×, an = with its bars across the line, one with its bars along the line, and a blot that is no sign. */
export const FORMS = ['cross', 'barsAcross', 'barsAlong', 'blot'] as const;
type Form = (typeof FORMS)[number];

/** One drawing of a sign. */
export interface SignShape {
  /** Its place in `FORMS`. */
  form: number;
  /** Its ink times the weights. */
  ink: Float32Array;
  /** The total of `ink` in each column of the whole sign. */
  columnTotals: Float32Array;
  /** The weighted total of the squares of its ink. */
  energy: number;
}

/** The drawings of one size. */
export interface SignSize {
  /** The side of a quarter, in pixels. */
  half: number;
  /** How much each pixel counts. They fade in a tight circle, which leaves out the rim of a chip and the ends of a cut line. */
  weights: Float32Array;
  /** Their total in each column of the whole sign. */
  columnWeights: Float32Array;
  shapes: SignShape[];
  /** The stroke through a ≠, for bars that lie either way. It is in two opposite quarters only. */
  slashes: Float32Array[];
}

/** Half the width of a sign in pixels: from an eighth of a cell across to over a third. */
const REACHES = [3, 3.7, 4.6, 5.7, 7, 8.6];
/**
 * Half a stroke's width as a share of the reach, and how often it is smoothed: thin and sharp, bold, and blurred.
 * The last is for a sign on a line as dark as itself, where it adds no ink.
 */
const PENS = [
  { width: 0.1, smoothings: 1, halfLine: 0 },
  { width: 0.2, smoothings: 2, halfLine: 0 },
  { width: 0.16, smoothings: 5, halfLine: 0 },
  { width: 0.16, smoothings: 1, halfLine: 1 },
];
/** How far each bar of an = is from the middle, as a share of the reach. */
const BAR_OFFSETS = [0.36, 0.54];
/** How far the arms of a × go, as a share of the reach. They look as large as an = when they stop short. */
const ARM = 0.85;
/** How far the stroke through a ≠ leans for each pixel that it rises, and half its width as a share of the reach. */
const SLASH = { lean: 0.5, width: 0.2 };
/** The weights are half gone at this many times the reach, and fade over this many pixels. */
const CIRCLE = { radius: 1.35, fade: 2 };

/** The distance of a place from the nearest stroke. */
type Strokes = (x: number, y: number) => number;

const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);
const shareOf = (value: number): number => clamp(value, 0, 1);

function strokesOf(reach: number): [Form, Strokes][] {
  const cross: Strokes = (x, y) => {
    const along = Math.min((x + y) / 2, ARM * reach);
    return lengthOf(x - along, y - along);
  };
  const bars = BAR_OFFSETS.flatMap((offset): [Form, Strokes][] => {
    const across: Strokes = (x, y) => lengthOf(Math.max(0, x - ARM * reach), y - offset * reach);
    return [
      ['barsAcross', across],
      ['barsAlong', (x, y) => across(y, x)],
    ];
  });
  return [['cross', cross], ...bars, ['blot', (x, y) => Math.max(0, lengthOf(x, y) - reach / 2)]];
}

function quarterOf(half: number, valueAt: Strokes): Float32Array {
  return new Float32Array(half * half).map((_, at) =>
    valueAt((at % half) + 0.5, Math.floor(at / half) + 0.5),
  );
}

function smoothed(quarter: Float32Array, half: number): Float32Array {
  const smooth = (values: Float32Array, step: number): Float32Array =>
    values.map((value, at) => {
      const place = Math.floor(at / step) % half;
      return (values[place > 0 ? at - step : at] + 2 * value + values[place < half - 1 ? at + step : at]) / 4;
    });
  return smooth(smooth(quarter, 1), half);
}

function columnTotalsOf(quarter: Float32Array, half: number): Float32Array {
  const totals = new Float32Array(2 * half);
  quarter.forEach((value, at) => {
    totals[half + (at % half)] += 2 * value;
    totals[half - 1 - (at % half)] += 2 * value;
  });
  return totals;
}

function sizeOf(reach: number): SignSize {
  const half = Math.round(CIRCLE.radius * reach + 0.5);
  const weights = quarterOf(half, (x, y) =>
    shareOf(0.5 + (CIRCLE.radius * reach - lengthOf(x, y)) / CIRCLE.fade),
  );
  const shapes = strokesOf(reach).flatMap(([form, strokes]) =>
    PENS.map(({ width, smoothings, halfLine }): SignShape => {
      let drawn = quarterOf(half, (x, y) =>
        x < halfLine ? 0 : shareOf(width * reach + 0.5 - strokes(x, y)),
      );
      for (let time = 0; time < smoothings; time++) drawn = smoothed(drawn, half);
      const peak = Math.max(...drawn);
      const ink = drawn.map((value, at) => (value / peak) * weights[at]);
      const energy = 4 * ink.reduce((total, value, at) => total + (value * drawn[at]) / peak, 0);
      return { form: FORMS.indexOf(form), ink, columnTotals: columnTotalsOf(ink, half), energy };
    }),
  );
  const slash: Strokes = (x, y) => shareOf(SLASH.width * reach + 0.5 - Math.abs(x - SLASH.lean * y));
  const slashes = [quarterOf(half, slash), quarterOf(half, (x, y) => slash(y, x))];
  return { half, weights, columnWeights: columnTotalsOf(weights, half), shapes, slashes };
}

let sizes: SignSize[] | undefined;

/** Every drawing, the smallest size first. They are drawn on first use. */
export function signSizes(): SignSize[] {
  return (sizes ??= REACHES.map(sizeOf));
}

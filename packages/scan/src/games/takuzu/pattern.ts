import { HUE_WEIGHT } from './colours';
import { SAMPLES } from './inside';
import type { Look } from './look';

/** A figure may lie this many samples from where another of its kind does. */
const SLACK = 3;
/** A pattern has room for that on each side, and one sample more for its blur. */
const BORDER = SLACK + 2;
const SIDE = SAMPLES + 2 * BORDER;

/** A figure, blurred so that it can be compared with others at every second sample. */
export interface Pattern {
  values: Float32Array;
  /** Its squared distance from a bare cell. */
  energy: number;
}

/** Where the rows that are compared start, and how many samples of each are. */
const COMPARED = SAMPLES / 2 + 1;
const ROW_STARTS = Array.from(
  { length: COMPARED },
  (_, row) => 3 * ((BORDER - 1 + 2 * row) * SIDE + BORDER - 1),
);

function product(a: Float32Array, b: Float32Array, shift: number): number {
  let total = 0;
  for (const start of ROW_STARTS) {
    for (let at = start; at < start + 6 * COMPARED; at += 6) {
      total += a[at + shift] * b[at] + a[at + shift + 1] * b[at + 1] + a[at + shift + 2] * b[at + 2];
    }
  }
  return total;
}

const patternFrom = (values: Float32Array): Pattern => ({ values, energy: product(values, values, 0) });

/** The pattern of a cell with nothing on its ground. */
export const BARE: Pattern = patternFrom(new Float32Array(3 * SIDE * SIDE));

function blurred(values: Float32Array, step: number): Float32Array {
  const result = new Float32Array(values.length);
  // The border holds nothing until the blur spreads into it.
  for (let at = ROW_STARTS[0]; at < values.length - ROW_STARTS[0]; at++) {
    result[at] = (values[at - step] + 2 * values[at] + values[at + step]) / 4;
  }
  return result;
}

/** The pattern of a cell's figure. */
export function patternOf({ figure, strength }: Look): Pattern {
  if (strength === 0) return BARE;
  const values = new Float32Array(3 * SIDE * SIDE);
  for (let y = 0, from = 0; y < SAMPLES; y++) {
    for (let x = 0, to = 3 * ((y + BORDER) * SIDE + BORDER); x < SAMPLES; x++, from += 3, to += 3) {
      const grey = (figure[from] + figure[from + 1] + figure[from + 2]) / 3;
      for (let band = 0; band < 3; band++)
        values[to + band] = grey + HUE_WEIGHT * (figure[from + band] - grey);
    }
  }
  return patternFrom(blurred(blurred(values, 3), 3 * SIDE));
}

/** The shift of `pattern` that lays it best on `model`, found by climbing from no shift at all. */
function alignment(pattern: Pattern, model: Pattern): { shift: number; overlap: number } {
  let best = { x: 0, y: 0, shift: 0, overlap: product(pattern.values, model.values, 0) };
  for (let last = null; last !== best;) {
    last = best;
    for (let way = 0; way < 4; way++) {
      const x = last.x + (way < 2 ? 2 * way - 1 : 0);
      const y = last.y + (way < 2 ? 0 : 2 * way - 5);
      if (Math.abs(x) > SLACK || Math.abs(y) > SLACK) continue;
      const shift = 3 * (y * SIDE + x);
      const overlap = product(pattern.values, model.values, shift);
      if (overlap > best.overlap) best = { x, y, shift, overlap };
    }
  }
  return best;
}

/** The squared distance between two patterns, where they lie best on each other. */
export function separation(pattern: Pattern, model: Pattern): number {
  if (pattern === BARE || model === BARE) return pattern.energy + model.energy;
  return Math.max(0, pattern.energy + model.energy - 2 * alignment(pattern, model).overlap);
}

/** 0 for patterns that are the same, and 1 or more for those with nothing in common, however faint they are. */
export function unlikeness(pattern: Pattern, model: Pattern): number {
  return separation(pattern, model) / (pattern.energy + model.energy || 1);
}

/** The mean of some patterns, each laid on `model`. */
export function meanPattern(patterns: readonly Pattern[], model: Pattern): Pattern {
  const values = new Float32Array(model.values.length);
  for (const pattern of patterns) {
    const { shift } = alignment(pattern, model);
    const end = values.length - Math.max(0, shift);
    for (let at = Math.max(0, -shift); at < end; at++)
      values[at] += pattern.values[at + shift] / patterns.length;
  }
  return patternFrom(values);
}

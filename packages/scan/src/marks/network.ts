import { ascending, fromZero } from '../statistics';
import { GLYPHS } from './cell';

/** What the network tells apart: each glyph, and clutter, which is a clump of notes or a stray stroke. */
export const CLASSES = [...GLYPHS, 'clutter'] as const;
export const OTHER = CLASSES.indexOf('other');
export const CLUTTER = CLASSES.indexOf('clutter');

/** One layer of a perceptron. It has a row of weights for each output. */
export interface Layer {
  weights: Float32Array;
  biases: Float32Array;
}

/** A layer as it is stored: a signed byte for each weight, in base 64, and what a step of each row is worth. */
export interface PackedLayer {
  bytes: string;
  steps: readonly number[];
  biases: readonly number[];
}

export function unpack({ bytes, steps, biases }: PackedLayer): Layer {
  const text = atob(bytes);
  const weights = new Float32Array(text.length);
  const inputs = text.length / steps.length;
  for (let at = 0; at < text.length; at++) {
    weights[at] = ((text.charCodeAt(at) << 24) >> 24) * steps[Math.floor(at / inputs)];
  }
  return { weights, biases: Float32Array.from(biases) };
}

/** Writes a layer's weighted sums to `output`, but none below `least`. */
export function applyLayer(
  { weights, biases }: Layer,
  input: Float32Array,
  output: Float32Array,
  least: number,
): void {
  const count = input.length;
  // Four rows at once read each input a quarter as often. A row past the last repeats the last.
  for (let row = 0, last = biases.length - 1; row <= last; row += 4) {
    const a = row * count;
    const b = Math.min(row + 1, last) * count;
    const c = Math.min(row + 2, last) * count;
    const d = Math.min(row + 3, last) * count;
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let index = 0; index < count; index++) {
      const value = input[index];
      first += weights[a + index] * value;
      second += weights[b + index] * value;
      third += weights[c + index] * value;
      fourth += weights[d + index] * value;
    }
    const sums = [first, second, third, fourth];
    for (let to = row; to <= Math.min(row + 3, last); to++)
      output[to] = Math.max(sums[to - row] + biases[to], least);
  }
}

/** The cost of each of `CLASSES` for a shape's features. The likeliest costs 0. */
export function classCosts(layers: readonly Layer[], features: Float32Array): number[] {
  let values = features;
  for (const [index, layer] of layers.entries()) {
    const output = new Float32Array(layer.biases.length);
    applyLayer(layer, values, output, index < layers.length - 1 ? 0 : -Infinity);
    values = output;
  }
  return fromZero(Array.from(values, (score) => -score));
}

/** How far the likeliest class is ahead of the next. Clutter is left out, since a plain bar is always near it. */
export function leadOf(costs: readonly number[]): number {
  const [first, second] = costs.slice(0, CLUTTER).sort(ascending);
  return second - first;
}

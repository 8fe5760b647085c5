import { FEATURE_COUNT } from '../../src/marks/features';
import { applyLayer, classCosts, CLASSES, type Layer } from '../../src/marks/network';
import type { Dice } from './dice';
import type { Example } from './examples';

const HIDDEN = [112, 48];
/** The size of the first steps of gradient descent. It falls evenly to 0. */
const FIRST_RATE = 0.012;
/** Small weights keep the network unsure of shapes that are unlike any that it has seen. */
const DECAY = 4e-5;
const DECAY_EVERY = 256;
/** An example whose answer is already this likely teaches nothing, and passing over it saves half the time. */
const LEARNT = 0.999;

function chancesOf(costs: ArrayLike<number>, scale: number): number[] {
  const weights = Array.from(costs, (cost) => Math.exp(-cost * scale));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Moves a layer against the gradient of its outputs, and writes that of its inputs to `below`, if any. */
function descend(
  layer: Layer,
  input: Float32Array,
  slopes: Float32Array,
  below: Float32Array | undefined,
  rate: number,
): void {
  const { weights, biases } = layer;
  const count = input.length;
  below?.fill(0);
  for (let row = 0; row < biases.length; row++) {
    const slope = slopes[row];
    if (slope === 0) continue;
    const start = row * count;
    if (below) for (let at = 0; at < count; at++) if (input[at] > 0) below[at] += slope * weights[start + at];
    const step = rate * slope;
    biases[row] -= step;
    for (let at = 0; at < count; at++) weights[start + at] -= step * input[at];
  }
}

/** Trains a perceptron by stochastic gradient descent on the cross-entropy. */
export function train(examples: readonly Example[], rounds: number, dice: Dice): Layer[] {
  const sizes = [FEATURE_COUNT, ...HIDDEN, CLASSES.length];
  const layers = sizes.slice(1).map((size, index) => ({
    weights: Float32Array.from({ length: size * sizes[index] }, () =>
      dice.around(Math.sqrt(12 / sizes[index])),
    ),
    biases: new Float32Array(size),
  }));
  const values = sizes.map((size) => new Float32Array(size));
  const slopes = sizes.slice(1).map((size) => new Float32Array(size));
  // Descent is far quicker on inputs whose mean is 0.
  const means = values[0].map(
    (_, at) => examples.reduce((sum, { features }) => sum + features[at], 0) / examples.length,
  );
  const last = layers.length - 1;
  const steps = rounds * examples.length;
  for (let step = 0; step < steps; step++) {
    const rate = FIRST_RATE * (1 - step / steps);
    if (step % DECAY_EVERY === 0)
      for (const { weights } of layers) scaleAll(weights, 1 - rate * DECAY * DECAY_EVERY);
    const { features, answer } = dice.pick(examples);
    for (let at = 0; at < FEATURE_COUNT; at++) values[0][at] = features[at] - means[at];
    layers.forEach((layer, index) =>
      applyLayer(layer, values[index], values[index + 1], index < last ? 0 : -Infinity),
    );
    const chances = chancesOf(values[last + 1], -1);
    if (chances[answer] > LEARNT) continue;
    slopes[last].set(chances);
    slopes[last][answer] -= 1;
    for (let index = last; index >= 0; index--)
      descend(layers[index], values[index], slopes[index], slopes[index - 1], rate);
  }
  applyLayer(
    layers[0],
    means.map((mean) => -mean),
    layers[0].biases,
    -Infinity,
  );
  return layers;
}

function scaleAll(values: Float32Array, factor: number): void {
  for (let at = 0; at < values.length; at++) values[at] *= factor;
}

/** Scales the last layer so that its costs are true logarithms of the odds on examples that it has not seen. */
export function calibrate(layers: readonly Layer[], examples: readonly Example[]): void {
  const costs = examples.map(({ features }) => classCosts(layers, features));
  const lossAt = (scale: number): number =>
    examples.reduce((sum, { answer }, index) => sum - Math.log(chancesOf(costs[index], scale)[answer]), 0);
  const scales = Array.from({ length: 15 }, (_, index) => 0.5 + index / 20);
  const losses = scales.map(lossAt);
  const best = scales[losses.indexOf(Math.min(...losses))];
  const { weights, biases } = layers[layers.length - 1];
  scaleAll(weights, best);
  scaleAll(biases, best);
}

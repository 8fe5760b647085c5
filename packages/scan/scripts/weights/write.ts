// Trains the network that reads glyphs, and writes src/marks/weights.ts.
import { writeFileSync } from 'node:fs';
import { classCosts, OTHER, unpack, type Layer, type PackedLayer } from '../../src/marks/network';
import { Dice } from './dice';
import { makeExamples, type Example } from './examples';
import { calibrate, train } from './train';
import { loadFamilies } from './typefaces';

const EXAMPLES = 150_000;
const HELD_OUT_EXAMPLES = 12_000;
const ROUNDS = 11;
/** A wrong answer that is ahead by more than this cost would raise no doubt. */
const CONFIDENT = 5;

function pack({ weights, biases }: Layer): PackedLayer {
  const inputs = weights.length / biases.length;
  const short = (value: number): number => Number(value.toPrecision(4));
  const steps = Array.from(biases, (_, row) =>
    short(Math.max(...weights.subarray(row * inputs, (row + 1) * inputs).map(Math.abs)) / 127),
  );
  const bytes = Int8Array.from(weights, (weight, at) => Math.round(weight / steps[Math.floor(at / inputs)]));
  return { bytes: Buffer.from(bytes.buffer).toString('base64'), steps, biases: Array.from(biases, short) };
}

function report(layers: readonly Layer[], examples: readonly Example[]): string {
  const costs = examples
    .filter(({ answer }) => answer < OTHER)
    .map(({ features, answer }) => {
      const ofGlyphs = classCosts(layers, features).slice(0, OTHER);
      return ofGlyphs[answer] - Math.min(...ofGlyphs);
    });
  const above = (least: number): number => costs.filter((cost) => cost > least).length;
  return `Of ${costs.length} glyphs in held-out typefaces, ${above(0)} were misread, ${above(CONFIDENT)} of them with confidence.`;
}

const dice = new Dice('glyphs');
const families = loadFamilies();
const learnt = families.filter(({ heldOut }) => !heldOut);
const unseen = families.filter(({ heldOut }) => heldOut);
const layers = train(makeExamples(learnt, EXAMPLES, dice), ROUNDS, dice);
const checks = makeExamples(unseen, HELD_OUT_EXAMPLES, dice);
calibrate(layers, checks);
const packed = layers.map(pack);
writeFileSync(
  new URL('../../src/marks/weights.ts', import.meta.url),
  `// Written by scripts/weights/write.ts, from the typefaces that scripts/weights/typefaces.ts lists.
import type { PackedLayer } from './network';

export const WEIGHTS: readonly PackedLayer[] = ${JSON.stringify(packed)};
`,
);
console.log(report(packed.map(unpack), checks));

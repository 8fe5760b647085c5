import { CELL } from '../../src/flat-board';
import { lightOf, type Colour } from '../../src/image/colour';
import { groundOf } from '../../src/marks/ground';
import { CLASSES } from '../../src/marks/network';
import { blankPatch, type Patch } from '../../src/marks/patch';
import { absorptionOf, weightsWithoutPen } from '../../src/marks/pen';
import type { Shape } from '../../src/marks/shape';
import { seeMarks, seeWeightedMark } from '../../src/marks/seen-mark';
import type { Dice } from './dice';
import { Sheet } from './sheet';
import { CLASS_MIX, drawScribble, drawStroke, drawSurroundings, printGlyph, printNotes } from './subjects';
import type { Family } from './typefaces';

export interface Example {
  features: Float32Array;
  /** An index into `CLASSES`. */
  answer: number;
}

interface Layer {
  sheet: Sheet;
  colour: Colour;
}

/** Only a glyph of more pixels than this can be read through a stroke of its own colour. */
const LARGE = 14;
const PENS: readonly Colour[] = [
  [30, 50, 160],
  [50, 80, 200],
  [200, 40, 40],
  [30, 130, 70],
];

function grey(level: number, dice: Dice, tint: number): Colour {
  const band = (): number => Math.min(Math.max(level + dice.around(tint), 0), 255);
  return [band(), band(), band()];
}

/** Lays inks on paper, in uneven light and with a camera's noise, and enlarges that as `flatten` would. */
function photograph(layers: readonly Layer[], paper: Colour, dice: Dice, patch: Patch): void {
  const { side } = layers[0].sheet;
  const noise = dice.happens(0.3) ? 0 : dice.between(2, 16);
  const shadow = dice.happens(0.15) ? dice.between(0.1, 0.5) : 0;
  const angle = dice.between(0, 2 * Math.PI);
  const sharpness = dice.between(1, 7) / side;
  const [slopeX, slopeY, start] = [
    sharpness * Math.cos(angle),
    sharpness * Math.sin(angle),
    0.5 + dice.around(2),
  ];
  const [red, green, blue] = paper.map((level, band) => {
    const values = new Float32Array(side * side).fill(level);
    for (const { sheet, colour } of layers) {
      for (let at = 0; at < values.length; at++) values[at] += (colour[band] - values[at]) * sheet.cover[at];
    }
    return values;
  });
  for (let y = 0, at = 0; y < side; y++) {
    for (let x = 0; x < side; x++, at++) {
      const depth = start + (x - side / 2) * slopeX + (y - side / 2) * slopeY;
      const light = 1 - shadow * Math.min(Math.max(depth, 0), 1);
      const grain = dice.around(noise);
      red[at] = red[at] * light + grain;
      green[at] = green[at] * light + grain;
      blue[at] = blue[at] * light + grain;
    }
  }
  enlarge(red, side, patch.red);
  enlarge(green, side, patch.green);
  enlarge(blue, side, patch.blue);
  for (let at = 0; at < patch.light.length; at++) {
    patch.light[at] = 0.3 * patch.red[at] + 0.59 * patch.green[at] + 0.11 * patch.blue[at];
  }
}

function enlarge(source: Float32Array, side: number, target: Float32Array): void {
  const places = Array.from({ length: CELL }, (_, index) =>
    Math.min(Math.max(((index + 0.5) * side) / CELL - 0.5, 0), side - 1.001),
  );
  for (let y = 0, to = 0; y < CELL; y++) {
    const down = places[y] - (places[y] | 0);
    for (let x = 0; x < CELL; x++) {
      const at = (places[y] | 0) * side + (places[x] | 0);
      const across = places[x] - (places[x] | 0);
      const upper = source[at] + (source[at + 1] - source[at]) * across;
      const lower = source[at + side] + (source[at + side + 1] - source[at + side]) * across;
      target[to++] = Math.min(Math.max(upper + (lower - upper) * down, 0), 255);
    }
  }
}

/** One note alone looks like a small given. Only the rest of the picture can tell, so the network is not asked to. */
function isLoneNote({ left, top, right, bottom, mass, otherMass }: Shape): boolean {
  return bottom - top < 0.38 * CELL && right - left < bottom - top && otherMass < mass / 2;
}

/** Draws a cell into `patch`, and looks at it as the reader does. It is `null` if the reader sees no mark. */
function makeExample(families: readonly Family[], dice: Dice, patch: Patch): Example | null {
  const { upright, italic } = dice.pick(families);
  const font = dice.pick(italic.length > 0 && dice.happens(0.1) ? italic : upright);
  const name = dice.pick(CLASS_MIX);
  const side = Math.round(dice.happens(0.5) ? dice.between(15, 28) : dice.between(28, CELL));
  const onDark = dice.happens(0.1);
  const paper = onDark ? grey(dice.between(10, 70), dice, 15) : grey(dice.between(150, 255), dice, 25);
  const colour = onDark
    ? grey(dice.between(170, 255), dice, 30)
    : grey(dice.between(0, 0.45) * lightOf(paper), dice, 20);
  const print = new Sheet(side);
  const layers = [{ sheet: print, colour }];
  let height = 0.5;
  if (name !== 'clutter') height = printGlyph(print, name, font, dice);
  else if (dice.happens(0.6)) printNotes(print, font, dice);
  else if (dice.happens(0.3)) drawScribble(print, dice);
  else drawStroke(print, dice);
  if (name !== 'clutter' && height * side > LARGE && dice.happens(0.04)) drawStroke(print, dice);
  drawSurroundings(print, font, dice);
  const hasPen = !onDark && name !== 'clutter' && dice.happens(0.06);
  if (hasPen) {
    layers.splice(dice.pick([0, 1]), 0, { sheet: new Sheet(side), colour: dice.pick(PENS) });
    for (const { sheet } of layers) if (sheet !== print) drawStroke(sheet, dice);
  }
  // The worst blur is a tenth of the glyph's height, at which a person starts to guess.
  const blur = dice.share() * dice.between(0.02, 0.1) * height * side;
  const shake = dice.around(0.4);
  for (const { sheet } of layers) sheet.blur(blur * (1 + shake), blur * (1 - shake));
  photograph(layers, paper, dice, patch);
  const ground = groundOf(patch);
  const weights = hasPen ? weightsWithoutPen(patch, ground, absorptionOf(colour, paper)) : null;
  const seenMark = weights
    ? seeWeightedMark(patch, ground, weights)
    : seeMarks(patch, ground).find(({ polarity }) => polarity === (onDark ? -1 : 1));
  if (!seenMark || (name === 'clutter' && isLoneNote(seenMark.shape))) return null;
  return { features: seenMark.features, answer: CLASSES.indexOf(name) };
}

export function makeExamples(families: readonly Family[], count: number, dice: Dice): Example[] {
  const patch = blankPatch();
  const examples: Example[] = [];
  while (examples.length < count) {
    const example = makeExample(families, dice, patch);
    if (example) examples.push(example);
  }
  return examples;
}

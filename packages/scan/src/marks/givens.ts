import { CELL } from '../flat-board';
import type { Colour } from './cell';
import { CLUTTER, OTHER } from './network';
import { absorptionOf, hueGap } from './pen';
import type { Sighting } from './sighting';

/** A mark that has been classified. */
export interface Candidate extends Sighting {
  /** The cost of each of the network's classes. */
  costs: number[];
  ground: Colour;
}

/** How the givens of one picture look. Lengths are shares of a cell's side. */
export interface Print {
  height: number;
  contrast: number;
  /** Where their middles are. */
  across: number;
  down: number;
  /** `null` for ink that is lighter than its ground. */
  absorption: Colour | null;
}

/** The evidence for a mark with nothing against it. A fault that costs this much leaves it on the fence. */
export const SURE = 12;

/** Each pair has the value at which a measure starts to count against a given, and that at which it costs `SURE`. */
const FAULTS = {
  /** Notes are at most a third of a cell high. */
  height: [0.33, 0.25],
  /** Old-style figures are down to 0.7 of the others' height, and notes up to 0.6. */
  lower: [0.76, 0.63],
  higher: [1.45, 2],
  /** Show-through has at most a fifth of the contrast of black print. */
  contrast: [0.2, 0.1],
  fainter: [0.55, 0.33],
  offCentre: [0.12, 0.24],
  /** The share of the cell's ink that is not in the mark. */
  crowded: [0.25, 0.9],
  /** How much likelier the network finds clutter than anything else. */
  clutter: [-4, 2],
  /** Some puzzles print each symbol in its own colour, so colour only tips the balance. */
  hue: [0.15, 1.2],
} as const;

/** A mark at least this wide and high, and about as wide as high, may be a pale disc or a thin ring. */
const DISC = 0.55;
/** Those are as plain at half the contrast. */
const DISC_BOOST = 2;
/** Marks are of one kind if their heights and contrasts are within these ratios. */
const LIKE_HEIGHT = 0.85;
const LIKE_CONTRAST = 0.65;
/** More marks of a kind than this make it no likelier to be the givens, since notes may outnumber them. */
const ENOUGH = 4;
/** Nor does a greater height than this, which no note has. */
const TALL = 0.5;

function fault(value: number, [from, to]: readonly [number, number]): number {
  return Math.max((SURE * (value - from)) / (to - from), 0);
}

function placeOf({ shape }: Candidate): { width: number; height: number; across: number; down: number } {
  return {
    width: (shape.right - shape.left) / CELL,
    height: (shape.bottom - shape.top) / CELL,
    across: (shape.left + shape.right) / 2 / CELL,
    down: (shape.top + shape.bottom) / 2 / CELL,
  };
}

/** How much likelier a mark is a given than not, as a natural logarithm: by itself, or beside the picture's print. */
export function evidenceFor(candidate: Candidate, print: Print | null): number {
  const { shape, costs } = candidate;
  const { width, height, across, down } = placeOf(candidate);
  const isDisc = Math.min(width, height) >= Math.max(DISC, LIKE_HEIGHT * Math.max(width, height));
  const contrast = candidate.contrast * (isDisc ? DISC_BOOST : 1);
  const offCentre = Math.max(
    Math.abs(across - (print?.across ?? 0.5)),
    Math.abs(down - (print?.down ?? 0.5)),
  );
  let against =
    fault(height, FAULTS.height) +
    fault(contrast, FAULTS.contrast) +
    fault(offCentre, FAULTS.offCentre) +
    fault(shape.otherMass / (shape.otherMass + shape.mass), FAULTS.crowded) +
    fault(Math.min(...costs.slice(0, OTHER + 1)) - costs[CLUTTER], FAULTS.clutter);
  if (print) {
    against +=
      fault(height / print.height, FAULTS.lower) +
      fault(height / print.height, FAULTS.higher) +
      fault(contrast / print.contrast, FAULTS.fainter);
    if (print.absorption && candidate.polarity === 1 && !isDisc) {
      against += fault(
        hueGap(absorptionOf(candidate.colour, candidate.ground), print.absorption),
        FAULTS.hue,
      );
    }
  }
  return Math.max(SURE - against, -2 * SURE);
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/** How the givens look: like the tallest and strongest kind of mark of which there are several. */
export function printOf(candidates: readonly Candidate[]): Print | null {
  const likely = candidates
    .map((candidate) => ({ ...candidate, ...placeOf(candidate), trust: evidenceFor(candidate, null) / SURE }))
    .filter(({ trust }) => trust > 0);
  const within = (a: number, b: number, ratio: number): boolean => Math.min(a, b) >= ratio * Math.max(a, b);
  let best = { score: 0, kind: likely };
  for (const one of likely) {
    const kind = likely.filter(
      (other) =>
        within(one.height, other.height, LIKE_HEIGHT) && within(one.contrast, other.contrast, LIKE_CONTRAST),
    );
    const support = kind.reduce((sum, { trust }) => sum + trust, 0);
    const height = Math.min(one.height, TALL);
    // The last term lets the greater number decide between kinds that are otherwise equal.
    const score =
      Math.sqrt(Math.min(support, ENOUGH)) *
      height *
      height *
      one.contrast *
      (1 + support / likely.length / 4);
    if (score > best.score) best = { score, kind };
  }
  const { kind } = best;
  if (kind.length === 0) return null;
  const dark = kind
    .filter(({ polarity }) => polarity === 1)
    .map(({ colour, ground }) => absorptionOf(colour, ground));
  const absorbed = (band: number): number => median(dark.map((absorption) => absorption[band]));
  return {
    height: median(kind.map(({ height }) => height)),
    contrast: median(kind.map(({ contrast }) => contrast)),
    across: median(kind.map(({ across }) => across)),
    down: median(kind.map(({ down }) => down)),
    absorption: 2 * dark.length > kind.length ? [absorbed(0), absorbed(1), absorbed(2)] : null,
  };
}

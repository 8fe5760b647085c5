import { CELL } from '../flat-board';
import { fromZero, median } from '../statistics';
import type { Colour } from './cell';
import { medianColour } from './colour';
import { CLASSES, CLUTTER, leadOf, OTHER } from './network';
import { absorptionOf, hueAngle } from './pen';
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
  colour: Colour;
  /** Whether they are mostly discs, suns and the like, of which the two kinds differ in size and colour. */
  areSymbols: boolean;
}

/** The evidence for a mark with nothing against it. A fault that costs this much leaves it on the fence. */
export const SURE = 12;

/** Each pair has the value at which a measure starts to count against a given, and that at which it costs `SURE`. */
const FAULTS = {
  /** The smallest givens are 0.3 of a cell high. */
  height: [0.28, 0.2],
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
  clutter: [-5, 1],
  /** How much likelier it finds another shape than any glyph, where the givens are glyphs. */
  unreadable: [-3, 5],
  /** Some puzzles print each symbol in its own colour, so colour only tips the balance. */
  hue: [0.15, 1.2],
} as const;

/** A mark at least this wide and high, and about as wide as high, may be a pale disc or a thin ring. */
const DISC = 0.55;
/** A disc's ink fills more than this share of its box. */
const SOLID = 0.5;
/** Discs and rings are as plain at half the contrast. */
const DISC_BOOST = 2;
/** A sun without its thin rays is this many times smaller than it looks. */
const SYMBOL_BOOST = 1.6;
/** With some of its rays lost, its shorter side is still this share of its longer. */
const SYMBOL_PROPORTIONS = 0.6;
/** Marks are of one kind if their heights and contrasts are within these ratios. */
const LIKE_HEIGHT = 0.85;
const LIKE_CONTRAST = 0.65;
/** More marks of a kind than this make it no likelier to be the givens, since notes may outnumber them. */
const ENOUGH = 4;
/** Nor does a greater height than this, which no note has. */
const TALL = 0.44;
/** A mark whose class leads by less than this, as under a stroke, says less about how the givens look. */
const PLAIN_LEAD = 8;
/** A bar is at most this wide for its height, and stands this near to the givens' place. */
const BAR = { width: 0.3, offCentre: 0.08 };
/** A stray stroke seldom has just the height and place of a given, which the network cannot know. */
const BAR_BY_CHANCE = 5;

const RING = CLASSES.indexOf('0');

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

/** What counts against a mark's size and place. */
function faultsOfBox(
  candidate: Candidate,
  print: Print | null,
  isSymbol: boolean,
): { small: number; astray: number } {
  const { width, height, across, down } = placeOf(candidate);
  const size = height * (isSymbol && print?.areSymbols ? SYMBOL_BOOST : 1);
  const offAcross = Math.abs(across - (print?.across ?? 0.5));
  const offDown = Math.abs(down - (print?.down ?? 0.5));
  const small = fault(size, FAULTS.height);
  const offCentre = fault(Math.max(offAcross, offDown), FAULTS.offCentre);
  if (!print) return { small, astray: offCentre };
  const astray = offCentre + fault(height / print.height, FAULTS.higher);
  const mayHideGiven =
    width / 2 - offAcross >= print.height / 4 && height / 2 - offDown >= (LIKE_HEIGHT * print.height) / 2;
  return {
    small: small + fault(size / print.height, FAULTS.lower),
    astray: mayHideGiven ? Math.min(astray, SURE) : astray,
  };
}

/** What counts against a mark's shape. */
function faultOfShape({ costs }: Candidate, expectsGlyph: boolean): number {
  const asGlyph = Math.min(...costs.slice(0, OTHER));
  const lead = Math.min(asGlyph, costs[OTHER]) - costs[CLUTTER];
  // Where clutter is ahead, the network's own odds hold, so that a given under a stroke stays within reach.
  const clutter = Math.min(fault(lead, FAULTS.clutter), SURE + Math.max(lead, 0));
  const unreadable = Math.min(fault(asGlyph - costs[OTHER], FAULTS.unreadable), SURE - 1);
  return Math.max(clutter, expectsGlyph ? unreadable : 0);
}

/** What counts against a mark's contrast. */
function faultOfContrast(candidate: Candidate, print: Print | null, isDisc: boolean): number {
  const contrast = candidate.contrast * (isDisc ? DISC_BOOST : 1);
  const fainter = print ? fault(contrast / print.contrast, FAULTS.fainter) : 0;
  // A thin ring is far fainter than the solid discs beside it.
  return fault(contrast, FAULTS.contrast) + (isDisc && print?.areSymbols ? fainter / DISC_BOOST : fainter);
}

/** How much likelier a mark is a given than not, as a logarithm: by itself, or beside the picture's print. */
export function evidenceFor(candidate: Candidate, print: Print | null): number {
  const { shape, costs, polarity } = candidate;
  const { width, height } = placeOf(candidate);
  const isSolid = shape.mass > SOLID * shape.peak * width * height * CELL * CELL;
  const isSymbol = costs[OTHER] === 0 && alike(width, height, SYMBOL_PROPORTIONS);
  const isDisc = alike(width, height, LIKE_HEIGHT) && height >= DISC && (isSolid || costs[RING] === 0);
  const expectsGlyph = print !== null && !print.areSymbols && !(isSymbol && isSolid);
  const { small, astray } = faultsOfBox(candidate, print, isSymbol);
  let against =
    small +
    // A stroke through a given spoils both its box and its shape, which is one fault and not two.
    Math.max(astray, faultOfShape(candidate, expectsGlyph)) +
    faultOfContrast(candidate, print, isDisc) +
    fault(shape.otherMass / (shape.otherMass + shape.mass), FAULTS.crowded);
  if (expectsGlyph && print.absorption && polarity === 1 && !isDisc) {
    // On a tinted cell, print on paper keeps its absorption, and print on a screen its colour.
    const own = absorptionOf(candidate.colour, candidate.ground);
    const gap = Math.min(
      hueAngle(own, print.absorption),
      hueAngle(own, absorptionOf(print.colour, candidate.ground)),
    );
    // Another colour counts up to twice as much in a mark that has other faults.
    against += fault(gap, FAULTS.hue) * (1 + Math.min(against / SURE, 1));
  }
  return Math.max(SURE - against, -2 * SURE);
}

function alike(a: number, b: number, ratio: number): boolean {
  return Math.min(a, b) >= ratio * Math.max(a, b);
}

/** Takes a plain bar that stands like a given for the letter I sooner than for a stroke. */
export function inViewOf(candidate: Candidate, print: Print): Candidate {
  const { width, height, across, down } = placeOf(candidate);
  const offCentre = Math.max(Math.abs(across - print.across), Math.abs(down - print.down));
  const fits =
    width <= BAR.width * height && offCentre <= BAR.offCentre && alike(height, print.height, LIKE_HEIGHT);
  if (!fits || candidate.shape.otherMass > 0) return candidate;
  const costs = candidate.costs.map((cost, index) => (index === CLUTTER ? cost + BAR_BY_CHANCE : cost));
  return { ...candidate, costs: fromZero(costs) };
}

/** How the givens look: like the tallest and strongest kind of mark of which there are several. */
export function printOf(candidates: readonly Candidate[]): Print | null {
  const likely = candidates
    .map((candidate) => ({
      ...candidate,
      ...placeOf(candidate),
      trust: (evidenceFor(candidate, null) / SURE) * Math.min(leadOf(candidate.costs) / PLAIN_LEAD, 1),
    }))
    .filter(({ trust }) => trust > 0);

  let best = { score: 0, kind: likely };
  for (const one of likely) {
    const kind = likely.filter(
      (other) =>
        alike(one.height, other.height, LIKE_HEIGHT) && alike(one.contrast, other.contrast, LIKE_CONTRAST),
    );
    const support = kind.reduce((sum, { trust }) => sum + trust, 0);
    const height = Math.min(one.height, TALL);
    // The last term lets the greater number decide between kinds that are otherwise equal.
    const number = Math.sqrt(Math.min(support, ENOUGH)) * (1 + support / likely.length / 4);
    const score = number * height * height * one.contrast;
    if (score > best.score) best = { score, kind };
  }
  const { kind } = best;
  if (kind.length === 0) return null;
  const dark = kind
    .filter(({ polarity }) => polarity === 1)
    .map(({ colour, ground }) => absorptionOf(colour, ground));
  return {
    height: median(kind.map(({ height }) => height)),
    contrast: median(kind.map(({ contrast }) => contrast)),
    across: median(kind.map(({ across }) => across)),
    down: median(kind.map(({ down }) => down)),
    areSymbols: 2 * kind.filter(({ costs }) => costs[OTHER] === 0).length > kind.length,
    absorption: 2 * dark.length > kind.length ? medianColour(dark) : null,
    colour: medianColour(kind.map(({ colour }) => colour)),
  };
}

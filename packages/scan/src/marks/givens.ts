import { CELL } from '../flat-board';
import { fromZero, median } from '../statistics';
import { medianColour, type Colour } from '../image/colour';
import { CLASSES, CLUTTER, leadOf, OTHER } from './network';
import { absorptionOf, hueAngle } from './pen';
import type { SeenMark } from './seen-mark';

/** A mark that has been classified. */
export interface ClassifiedMark extends SeenMark {
  /** The cost of each of the network's classes. */
  costs: number[];
  ground: Colour;
}

/** How the givens of one picture look. Lengths are shares of a cell's side. */
export interface GivenStyle {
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

/** The evidence for a mark with no faults. With faults that cost this much, it is as likely a given as not. */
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
/** A greater height than this makes a kind no likelier to be the givens, since no note is so tall. */
const TALL = 0.44;
/** A mark whose class leads by less than this, as under a stroke, says less about how the givens look. */
const PLAIN_LEAD = 8;
/** A bar is at most this wide for its height, and stands this near to the givens' place. */
const BAR = { width: 0.3, offCentre: 0.08 };
/** The extra cost of calling such a bar clutter. A stray stroke seldom has just a given's height and place. */
const BAR_BY_CHANCE = 5;
/** Between kinds that are otherwise equal, the one with more marks wins by up to this share. */
const TIE_BREAK = 0.25;

const RING = CLASSES.indexOf('0');

function fault(value: number, [from, to]: readonly [number, number]): number {
  return Math.max((SURE * (value - from)) / (to - from), 0);
}

function placeOf({ shape }: ClassifiedMark): { width: number; height: number; across: number; down: number } {
  return {
    width: (shape.right - shape.left) / CELL,
    height: (shape.bottom - shape.top) / CELL,
    across: (shape.left + shape.right) / 2 / CELL,
    down: (shape.top + shape.bottom) / 2 / CELL,
  };
}

/** What counts against a mark's size and place. */
function faultsOfBox(
  mark: ClassifiedMark,
  style: GivenStyle | null,
  isSymbol: boolean,
): { small: number; misplaced: number } {
  const { width, height, across, down } = placeOf(mark);
  const size = height * (isSymbol && style?.areSymbols ? SYMBOL_BOOST : 1);
  const offAcross = Math.abs(across - (style?.across ?? 0.5));
  const offDown = Math.abs(down - (style?.down ?? 0.5));
  const small = fault(size, FAULTS.height);
  const offCentre = fault(Math.max(offAcross, offDown), FAULTS.offCentre);
  if (!style) return { small, misplaced: offCentre };
  const misplaced = offCentre + fault(height / style.height, FAULTS.higher);
  const mayHideGiven =
    width / 2 - offAcross >= style.height / 4 && height / 2 - offDown >= (LIKE_HEIGHT * style.height) / 2;
  return {
    small: small + fault(size / style.height, FAULTS.lower),
    misplaced: mayHideGiven ? Math.min(misplaced, SURE) : misplaced,
  };
}

/** What counts against a mark's shape. */
function faultOfShape({ costs }: ClassifiedMark, expectsGlyph: boolean): number {
  const asGlyph = Math.min(...costs.slice(0, OTHER));
  const lead = Math.min(asGlyph, costs[OTHER]) - costs[CLUTTER];
  // Where clutter is likelier, the cost rises only as the network's odds do, so that the rules can still choose a
  // given under a stroke.
  const clutter = Math.min(fault(lead, FAULTS.clutter), SURE + Math.max(lead, 0));
  const unreadable = Math.min(fault(asGlyph - costs[OTHER], FAULTS.unreadable), SURE - 1);
  return Math.max(clutter, expectsGlyph ? unreadable : 0);
}

/** What counts against a mark's contrast. */
function faultOfContrast(mark: ClassifiedMark, style: GivenStyle | null, isDisc: boolean): number {
  const contrast = mark.contrast * (isDisc ? DISC_BOOST : 1);
  const fainter = style ? fault(contrast / style.contrast, FAULTS.fainter) : 0;
  // A thin ring is far fainter than the solid discs beside it.
  return fault(contrast, FAULTS.contrast) + (isDisc && style?.areSymbols ? fainter / DISC_BOOST : fainter);
}

/** How much likelier a mark is a given than not, as a logarithm. Without a `style`, the mark is judged by itself. */
export function evidenceFor(mark: ClassifiedMark, style: GivenStyle | null): number {
  const { shape, costs, polarity } = mark;
  const { width, height } = placeOf(mark);
  const isSolid = shape.mass > SOLID * shape.peak * width * height * CELL * CELL;
  const isSymbol = costs[OTHER] === 0 && alike(width, height, SYMBOL_PROPORTIONS);
  const isDisc = alike(width, height, LIKE_HEIGHT) && height >= DISC && (isSolid || costs[RING] === 0);
  const expectsGlyph = style !== null && !style.areSymbols && !(isSymbol && isSolid);
  const { small, misplaced } = faultsOfBox(mark, style, isSymbol);
  let against =
    small +
    // A stroke through a given spoils both its box and its shape, which is one fault and not two.
    Math.max(misplaced, faultOfShape(mark, expectsGlyph)) +
    faultOfContrast(mark, style, isDisc) +
    fault(shape.otherMass / (shape.otherMass + shape.mass), FAULTS.crowded);
  if (expectsGlyph && style.absorption && polarity === 1 && !isDisc) {
    // On a tinted cell, print on paper keeps its absorption, and print on a screen its colour.
    const own = absorptionOf(mark.colour, mark.ground);
    const gap = Math.min(
      hueAngle(own, style.absorption),
      hueAngle(own, absorptionOf(style.colour, mark.ground)),
    );
    // Another colour counts up to twice as much in a mark that has other faults.
    against += fault(gap, FAULTS.hue) * (1 + Math.min(against / SURE, 1));
  }
  return Math.max(SURE - against, -2 * SURE);
}

function alike(a: number, b: number, ratio: number): boolean {
  return Math.min(a, b) >= ratio * Math.max(a, b);
}

/** Makes a plain bar with a given's height and place likelier to be the letter I than a stray stroke. */
export function withBarAsLetter(mark: ClassifiedMark, style: GivenStyle): ClassifiedMark {
  const { width, height, across, down } = placeOf(mark);
  const offCentre = Math.max(Math.abs(across - style.across), Math.abs(down - style.down));
  const fits =
    width <= BAR.width * height && offCentre <= BAR.offCentre && alike(height, style.height, LIKE_HEIGHT);
  if (!fits || mark.shape.otherMass > 0) return mark;
  const costs = mark.costs.map((cost, index) => (index === CLUTTER ? cost + BAR_BY_CHANCE : cost));
  return { ...mark, costs: fromZero(costs) };
}

/** How the givens look: like the tallest and strongest kind of mark of which there are several. */
export function givenStyleOf(marks: readonly ClassifiedMark[]): GivenStyle | null {
  const likely = marks
    .map((mark) => ({
      ...mark,
      ...placeOf(mark),
      trust: (evidenceFor(mark, null) / SURE) * Math.min(leadOf(mark.costs) / PLAIN_LEAD, 1),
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
    const number = Math.sqrt(Math.min(support, ENOUGH)) * (1 + (TIE_BREAK * support) / likely.length);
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

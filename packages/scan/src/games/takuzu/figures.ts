// Groups cells by what stands on their ground: characters, discs, rings or any other shapes.
import type { Cell, Mark } from '../../marks/cell';
import { fromZero, indexOfGreatest, indexOfLeast, median, sum } from '../../statistics';
import { costsByDistance, EMPTY, kindsIn, PLAIN_COST, type Grouping } from './grouping';
import { inOneInk, withoutCore, type Look } from './look';
import { BARE, meanPattern, patternOf, separation, unlikeness, type Pattern } from './pattern';

/** The least contrast of a piece, and its least size as a share of the cell. Anything smaller is a dot or a note. */
const LEAST = { strength: 0.09, extent: 0.2 };
/** At most this many figures are tried as the model of a kind. */
const MOST_TRIED = 14;
/** Figures that are this unlike are not of one kind. */
const UNLIKE = 0.5;
/** Two models are of two kinds if they are this unlike, and so many times as unlike as their own members are. */
const TWO_KINDS = { unlikeness: 0.03, times: 3 };
/** The spread to expect within a kind, for one that has too few members to show its own. */
const USUAL_SPREAD = 0.03;
/** A full board is half of each kind, so a figure in more than this share of the cells marks the empty ones. */
const MOST_OF_ONE_KIND = 0.62;
/** A board is lettered if this share of its marks read as pieces, and each kind has this share of those. */
const LETTERED = { read: 0.7, eachKind: 0.1 };

/** A figure that may be a piece. */
interface WeightedFigure {
  pattern: Pattern;
  /** How much it counts when the kinds are chosen, from 0 to 1. */
  weight: number;
}

/** The costs of reading a mark as the character for a ring, and as one for a disc. */
export function characterCosts({ glyphCosts }: Mark): [ring: number, disc: number] {
  return [glyphCosts['0'], Math.min(glyphCosts['1'], glyphCosts.x)];
}

/** The cells of each kind, if the board is written in 1 and 0 or the like. */
function letteredKinds(cells: readonly Cell[]): number[][] | null {
  const kinds: number[][] = [[], []];
  let given = 0;
  cells.forEach(({ mark, givenCost }, cell) => {
    if (!mark || givenCost > 0) return;
    given++;
    kinds[characterCosts(mark).indexOf(0)]?.push(cell);
  });
  const read = kinds[0].length + kinds[1].length;
  const both = kinds.every(({ length }) => length > LETTERED.eachKind * read);
  return both && read >= LETTERED.read * given ? kinds : null;
}

/** How much a figure counts as a piece, from 0 to 1. */
function weightOf(
  { strength, extent, lopsidedness, surrounds, central }: Look,
  { givenCost }: Cell,
  leastExtent: number,
): number {
  /** A figure this large and this regular is no show-through or stray stroke, however unlike a character it is. */
  const REGULAR = { extent: 0.45, lopsidedness: 0.15 };
  /** Any other figure loses weight as the cost of a given rises to `cost`, but keeps the share `kept`. */
  const DOUBTED = { cost: 8, kept: 0.15 };
  if (strength < LEAST.strength || extent < leastExtent || !(central || surrounds)) return 0;
  const isRegular = surrounds && extent > REGULAR.extent && lopsidedness < REGULAR.lopsidedness;
  return Math.sqrt(strength) * (isRegular ? 1 : Math.max(DOUBTED.kept, 1 - givenCost / DOUBTED.cost));
}

/**
 * The figures to try as models of a kind. Each is the one least like those before it, so together they cover every
 * look.
 */
function triedModels(figures: readonly WeightedFigure[]): { model: Pattern; gaps: number[] }[] {
  const tried = [];
  let nearest = figures.map(() => UNLIKE);
  while (tried.length < Math.min(MOST_TRIED, figures.length)) {
    const wants = nearest.map((gap, index) => gap * figures[index].weight);
    // Every second model is taken from evenly spaced figures instead, since the least alike are often stray marks.
    const spread = Math.floor(((tried.length + 0.5) * figures.length) / MOST_TRIED);
    const bySpread: boolean = tried.length % 2 === 1 && figures.length > MOST_TRIED;
    const model: Pattern = figures[bySpread ? spread : indexOfGreatest(wants)].pattern;
    const gaps = figures.map(({ pattern }) => unlikeness(pattern, model));
    nearest = nearest.map((gap, index) => Math.min(gap, gaps[index]));
    tried.push({ model, gaps });
  }
  return tried;
}

/** The mean patterns of the one or two kinds that best account for the figures. */
function kindsAmong(figures: readonly WeightedFigure[]): Pattern[] {
  /** A kind needs this much weight: one printed piece has it, and a few smudges do not. */
  const LEAST_WEIGHT = 0.3;
  const tried = triedModels(figures);
  const pairs = tried.flatMap((first, index) => tried.slice(0, index + 1).map((second) => [first, second]));
  const gains = pairs.map(([first, second]) =>
    sum(
      figures.map(({ weight }, at) => weight * (UNLIKE - Math.min(UNLIKE, first.gaps[at], second.gaps[at]))),
    ),
  );
  const pair = pairs[indexOfGreatest(gains)] ?? [];
  const kinds = pair.flatMap(({ model, gaps }, kind) => {
    const isNearer = (at: number): boolean => pair[0].gaps[at] <= pair[1].gaps[at] === (kind === 0);
    const members = figures.filter((_, at) => gaps[at] < UNLIKE && isNearer(at));
    if (sum(members.map(({ weight }) => weight)) < LEAST_WEIGHT) return [];
    const patterns = members.map(({ pattern }) => pattern);
    const mean = meanPattern(patterns, model);
    const spread =
      patterns.length > 2 ? median(patterns.map((each) => unlikeness(each, mean))) : USUAL_SPREAD;
    return [{ patterns, mean, spread }];
  });
  if (kinds.length < 2) return kinds.map(({ mean }) => mean);
  const [first, second] = kinds;
  const needed = TWO_KINDS.unlikeness + TWO_KINDS.times * (first.spread + second.spread);
  if (unlikeness(first.mean, second.mean) > Math.min(needed, UNLIKE)) return [first.mean, second.mean];
  return [meanPattern([...first.patterns, ...second.patterns], first.mean)];
}

/** The patterns of an empty cell and of each kind that occurs. */
function modelsOf(figures: readonly WeightedFigure[], cellCount: number): Pattern[] {
  /** How close the marks of empty cells are to each other. Two kinds of piece may be nearly as close. */
  const SAME = 0.06;
  const kinds = kindsAmong(figures);
  for (const kind of kinds) {
    const others = figures.filter(({ pattern }) => unlikeness(pattern, kind) > SAME);
    if (figures.length - others.length > MOST_OF_ONE_KIND * cellCount) return [kind, ...kindsAmong(others)];
  }
  return [BARE, ...kinds];
}

function compare(patterns: readonly Pattern[], models: readonly Pattern[]): Grouping {
  /** A cell is odd if it is further from its group than this share of the way from a piece to an empty cell. */
  const ODD = 0.5;
  const between = models.map((model) => models.map((other) => separation(model, other)));
  const faintest = Math.min(...between[EMPTY].slice(1));
  const odd: number[] = [];
  const costs = patterns.map((pattern, cell) => {
    const distances = models.map((model) => separation(pattern, model));
    const nearest = indexOfLeast(distances);
    if (distances[nearest] > ODD * (between[EMPTY][nearest] || faintest)) odd.push(cell);
    const [empty, first = PLAIN_COST, second = first] = costsByDistance(distances, between);
    return [empty, first, models.length > 2 ? second : Math.max(empty, first)];
  });
  return { costs, odd };
}

/** Groups the cells by comparing their figures, of which those from `leastExtent` may be pieces. */
export function groupShapes(
  looks: readonly Look[],
  cells: readonly Cell[],
  leastExtent = LEAST.extent,
): Grouping {
  /** A figure of this weight that is like neither kind leaves its cell in doubt, at this cost for either. */
  const UNEXPLAINED = { weight: 0.6, cost: 3 };
  const patterns = looks.map(patternOf);
  const weights = looks.map((look, cell) => weightOf(look, cells[cell], leastExtent));
  const figures = weights.flatMap((weight, cell) =>
    weight > 0 ? [{ pattern: patterns[cell], weight }] : [],
  );
  const models = modelsOf(figures, cells.length);
  const { costs, odd } = compare(patterns, models);
  const isUnexplained = (cell: number): boolean =>
    costs[cell][EMPTY] === 0 &&
    cells[cell].givenCost === 0 &&
    weights[cell] > UNEXPLAINED.weight &&
    unlikeness(patterns[cell], models[EMPTY]) > UNLIKE;
  return {
    costs: costs.map((each, cell) =>
      isUnexplained(cell) ? each.map((cost) => Math.min(cost, UNEXPLAINED.cost)) : each,
    ),
    odd,
  };
}

/**
 * Groups by shapes. Some apps put a dot or a lock on their givens, so it tries without the middles if many cells are
 * odd.
 */
function groupIgnoringBadges(looks: readonly Look[], cells: readonly Cell[]): Grouping {
  /**
   * The middles are left out only if at least so many cells are odd, and at most this share of them stay odd
   * without.
   */
  const ODD = { least: 3, left: 0.25 };
  const whole = groupShapes(looks, cells);
  if (whole.odd.length < ODD.least) return whole;
  const outer = groupShapes(looks.map(withoutCore), cells);
  return kindsIn(outer) === 2 && outer.odd.length <= ODD.left * whole.odd.length ? outer : whole;
}

/** A grouping by figures. If it is `lettered`, its first kind is 0 and its second 1. */
export interface FigureGrouping extends Grouping {
  lettered: boolean;
}

/** Groups the cells by their figures. */
export function groupFigures(looks: readonly Look[], cells: readonly Cell[]): FigureGrouping {
  /** What is read of a character and how it compares with the others are much the same evidence, so each is halved. */
  const SHARE = 0.5;
  const lettered = letteredKinds(cells);
  if (!lettered) return { ...groupIgnoringBadges(looks, cells), lettered: false };
  const patterns = looks.map((look) => patternOf(inOneInk(look)));
  const models = lettered.map((members) => {
    const own = members.map((cell) => patterns[cell]);
    return meanPattern(own, meanPattern(own, BARE));
  });
  const { costs, odd } = compare(patterns, [BARE, ...models]);
  const combined = cells.map(({ mark, emptyCost, givenCost }, cell) => {
    const kinds = mark ? fromZero(characterCosts(mark)) : [0, 0];
    const read = [emptyCost, givenCost + kinds[0], givenCost + kinds[1]];
    return fromZero(read.map((cost, group) => SHARE * (Math.min(cost, PLAIN_COST) + costs[cell][group])));
  });
  return { costs: combined, odd, lettered: true };
}

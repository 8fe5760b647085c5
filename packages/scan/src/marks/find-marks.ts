import { CELL, type FlatBoard } from '../flat-board';
import { DOUBTED } from '../reading/reading';
import { agreedCosts } from './agreement';
import { GLYPHS, type Cell, type Glyph, type Mark } from './cell';
import type { Colour } from '../image/colour';
import { coveredCells } from './cover';
import { isLargeDisc, spreadDisc } from './discs';
import {
  evidenceFor,
  withBarAsLetter,
  givenStyleOf,
  SURE,
  type ClassifiedMark,
  type GivenStyle,
} from './givens';
import { groundOf, type Ground } from './ground';
import { lesserKindOf } from './kinds';
import { classCosts, CLUTTER, leadOf, OTHER, unpack, type Layer } from './network';
import { blankPatch, cutPatch, type Patch } from './patch';
import { weightsWithoutPen } from './pen';
import { seeMarks, seeWeightedMark, type SeenMark } from './seen-mark';
import { WEIGHTS } from './weights';

/** The cost of a given in a cell with no ink at all. */
const NO_INK = 2 * SURE;

/** Ink with less than this share of the givens' contrast cannot be hiding one. */
const COVERING = 0.5;

/** Discs are taken for the grounds of digits if this share of them plainly bear one. */
const MOST_DISCS = 0.7;
/** The search for digits on discs ends if none of the first so many discs bears one. */
const DISCS_TRIED = 4;

let layers: Layer[] | undefined;

function classified(seenMark: SeenMark, ground: Ground): ClassifiedMark {
  layers ??= WEIGHTS.map(unpack);
  return { ...seenMark, ground: ground.colour, costs: classCosts(layers, seenMark.features) };
}

/**
 * A view is one way to see a cell's mark, such as by its dark or its light ink. It scores by how much it looks like
 * a given, and by how clearly it reads.
 */
function scoreOf(view: ClassifiedMark, style: GivenStyle | null): number {
  const evidence = evidenceFor(view, style);
  return evidence + (evidence > 0 ? Math.min(leadOf(view.costs), SURE) / 2 : 0);
}

/** The first of a cell's views, unless a later one is better and might well be of a given. */
function bestView(views: readonly ClassifiedMark[], style: GivenStyle | null): ClassifiedMark {
  return views.reduce((best, view) =>
    scoreOf(view, style) > Math.max(scoreOf(best, style), -SURE / 2) ? view : best,
  );
}

/** Looks at a cell again without the ink of a second colour, if it has any. */
function withoutPen(patch: Patch, ground: Ground, style: Colour): ClassifiedMark[] {
  const weights = weightsWithoutPen(patch, ground, style);
  const seenMark = weights && seeWeightedMark(patch, ground, weights);
  return seenMark ? [classified(seenMark, ground)] : [];
}

/**
 * The marks on the large discs, by cell, if they are digits. Otherwise the map is empty, and the discs are the
 * marks.
 */
function digitsOnDiscs(
  board: FlatBoard,
  views: readonly ClassifiedMark[][],
  patch: Patch,
): Map<number, ClassifiedMark[]> {
  const borne = new Map<number, ClassifiedMark[]>();
  const glyphs: number[] = [];
  for (const [cell, seen] of views.entries()) {
    const disc = seen.find(isLargeDisc);
    if (!disc) continue;
    cutPatch(board, cell, patch);
    const ground = spreadDisc(patch, disc);
    const inside = seeMarks(patch, ground).map((seenMark) => classified(seenMark, ground));
    borne.set(cell, inside.length > 0 ? inside : seen);
    const digit = inside.find((view) => view.costs.indexOf(0) < OTHER && scoreOf(view, null) > SURE);
    if (digit) glyphs.push(digit.costs.indexOf(0));
    if (glyphs.length === 0 && borne.size === DISCS_TRIED) break;
  }
  // The same figure on every disc is an ornament.
  if (glyphs.length < MOST_DISCS * borne.size || new Set(glyphs).size < 2) borne.clear();
  return borne;
}

function markOf({ shape, colour, contrast, costs }: ClassifiedMark): Mark {
  const costOf = (index: number): number =>
    index === OTHER ? Math.min(costs[OTHER], costs[CLUTTER]) : costs[index];
  return {
    left: shape.left / CELL,
    top: shape.top / CELL,
    width: (shape.right - shape.left) / CELL,
    height: (shape.bottom - shape.top) / CELL,
    colour,
    contrast,
    glyphCosts: Object.fromEntries(GLYPHS.map((glyph, index) => [glyph, costOf(index)])) as Record<
      Glyph,
      number
    >,
  };
}

/** Whether a mark would pass for a given if glare had not faded it. */
function isFadedGiven(view: ClassifiedMark | null, style: GivenStyle | null): boolean {
  return view !== null && style !== null && evidenceFor({ ...view, contrast: style.contrast }, style) >= SURE;
}

/** What each cell of a board shows, in reading order. */
export function findMarks(board: FlatBoard): Cell[] {
  const patch = blankPatch();
  const grounds: Ground[] = [];
  const firstViews = Array.from({ length: board.columns * board.rows }, (_, cell) => {
    cutPatch(board, cell, patch);
    grounds.push(groundOf(patch));
    return seeMarks(patch, grounds[cell]).map((seenMark) => classified(seenMark, grounds[cell]));
  });
  for (const [cell, borne] of digitsOnDiscs(board, firstViews, patch)) firstViews[cell] = borne;
  const style = givenStyleOf(
    firstViews.filter((seen) => seen.length > 0).map((seen) => bestView(seen, null)),
  );
  const views = firstViews.map((seen, cell) => {
    if (seen.length === 0) return null;
    const view = bestView(style ? seen.map((one) => withBarAsLetter(one, style)) : seen, style);
    const isPlain = evidenceFor(view, style) >= SURE && leadOf(view.costs) >= SURE / 2;
    if (isPlain || !style?.absorption || view.contrast < style.contrast * COVERING) return view;
    cutPatch(board, cell, patch);
    return bestView([view, ...withoutPen(patch, grounds[cell], style.absorption)], style);
  });
  const evidences = views.map((view) => (view ? evidenceFor(view, style) : -NO_INK));
  const givens = views.filter(
    (view, cell): view is ClassifiedMark => view !== null && evidences[cell] > 0 && view.costs[OTHER] > 0,
  );
  agreedCosts(givens).forEach((costs, index) => (givens[index].costs = costs));
  const covered = coveredCells(
    board,
    grounds.map(({ colour }) => colour),
  );
  const lesser = lesserKindOf(style?.areSymbols ? [] : givens);
  return views.map((view, cell) => {
    const isHidden = covered.has(cell) && evidences[cell] < SURE;
    const doubted = isHidden || (view !== null && lesser.has(view));
    const evidence = !doubted ? evidences[cell] : isHidden && isFadedGiven(view, style) ? DOUBTED : -DOUBTED;
    return {
      ground: grounds[cell].colour,
      mark: view && markOf(view),
      emptyCost: Math.max(evidence, 0),
      givenCost: Math.max(-evidence, 0),
      doubted,
    };
  });
}

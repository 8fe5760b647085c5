import { CELL, type FlatBoard } from '../flat-board';
import { DOUBTED } from '../reading/settle';
import { agreedCosts } from './agreement';
import { GLYPHS, type Cell, type Colour, type Glyph, type Mark } from './cell';
import { coveredCells } from './cover';
import { isLargeDisc, spreadDisc } from './discs';
import { evidenceFor, inViewOf, printOf, SURE, type Candidate, type Print } from './givens';
import { groundOf, type Ground } from './ground';
import { lesserKindOf } from './kinds';
import { classCosts, CLUTTER, leadOf, OTHER, unpack, type Layer } from './network';
import { blankPatch, cutPatch, type Patch } from './patch';
import { weightsWithoutPen } from './pen';
import { sight, sightWeighted, type Sighting } from './sighting';
import { WEIGHTS } from './weights';

/** The cost of a given in a cell with no ink at all. */
const NO_INK = 2 * SURE;

/** Ink with less than this share of the givens' contrast cannot be hiding one. */
const COVERING = 0.5;

/** Discs are taken for the grounds of digits if this share of them plainly bear one. */
const MOST_DISCS = 0.7;
/** They are not, if none of this many does. */
const DISCS_TRIED = 4;

let layers: Layer[] | undefined;

function classified(sighting: Sighting, ground: Ground): Candidate {
  layers ??= WEIGHTS.map(unpack);
  return { ...sighting, ground: ground.colour, costs: classCosts(layers, sighting.features) };
}

/** How good a view of a cell is: how like a given, and how plainly it reads. */
function worthOf(view: Candidate, print: Print | null): number {
  const evidence = evidenceFor(view, print);
  return evidence + (evidence > 0 ? Math.min(leadOf(view.costs), SURE) / 2 : 0);
}

/** The first of a cell's views, unless a later one is better and might well be of a given. */
function bestView(views: readonly Candidate[], print: Print | null): Candidate {
  return views.reduce((best, view) =>
    worthOf(view, print) > Math.max(worthOf(best, print), -SURE / 2) ? view : best,
  );
}

/** Looks at a cell again without the ink of a second colour, if it has any. */
function withoutPen(patch: Patch, ground: Ground, print: Colour): Candidate[] {
  const weights = weightsWithoutPen(patch, ground, print);
  const sighting = weights && sightWeighted(patch, ground, weights);
  return sighting ? [classified(sighting, ground)] : [];
}

/** What each large disc bears, if those are digits. Otherwise it is empty, and the discs are the marks. */
function digitsOnDiscs(
  board: FlatBoard,
  views: readonly Candidate[][],
  patch: Patch,
): Map<number, Candidate[]> {
  const borne = new Map<number, Candidate[]>();
  const glyphs: number[] = [];
  for (const [cell, seen] of views.entries()) {
    const disc = seen.find(isLargeDisc);
    if (!disc) continue;
    cutPatch(board, cell, patch);
    const ground = spreadDisc(patch, disc);
    const inside = sight(patch, ground).map((sighting) => classified(sighting, ground));
    borne.set(cell, inside.length > 0 ? inside : seen);
    const digit = inside.find((view) => view.costs.indexOf(0) < OTHER && worthOf(view, null) > SURE);
    if (digit) glyphs.push(digit.costs.indexOf(0));
    if (glyphs.length === 0 && borne.size === DISCS_TRIED) break;
  }
  // The same figure on every disc is an ornament.
  if (glyphs.length < MOST_DISCS * borne.size || new Set(glyphs).size < 2) borne.clear();
  return borne;
}

function markOf({ shape, colour, contrast, costs }: Candidate): Mark {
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
function isFadedGiven(view: Candidate | null, print: Print | null): boolean {
  return view !== null && print !== null && evidenceFor({ ...view, contrast: print.contrast }, print) >= SURE;
}

/** What each cell of a board shows, in reading order. */
export function findMarks(board: FlatBoard): Cell[] {
  const patch = blankPatch();
  const grounds: Ground[] = [];
  const firstViews = Array.from({ length: board.columns * board.rows }, (_, cell) => {
    cutPatch(board, cell, patch);
    grounds.push(groundOf(patch));
    return sight(patch, grounds[cell]).map((sighting) => classified(sighting, grounds[cell]));
  });
  for (const [cell, borne] of digitsOnDiscs(board, firstViews, patch)) firstViews[cell] = borne;
  const print = printOf(firstViews.filter((seen) => seen.length > 0).map((seen) => bestView(seen, null)));
  const views = firstViews.map((seen, cell) => {
    if (seen.length === 0) return null;
    const view = bestView(print ? seen.map((one) => inViewOf(one, print)) : seen, print);
    const isPlain = evidenceFor(view, print) >= SURE && leadOf(view.costs) >= SURE / 2;
    if (isPlain || !print?.absorption || view.contrast < print.contrast * COVERING) return view;
    cutPatch(board, cell, patch);
    return bestView([view, ...withoutPen(patch, grounds[cell], print.absorption)], print);
  });
  const evidences = views.map((view) => (view ? evidenceFor(view, print) : -NO_INK));
  const givens = views.filter(
    (view, cell): view is Candidate => view !== null && evidences[cell] > 0 && view.costs[OTHER] > 0,
  );
  agreedCosts(givens).forEach((costs, index) => (givens[index].costs = costs));
  const covered = coveredCells(
    board,
    grounds.map(({ colour }) => colour),
  );
  const lesser = lesserKindOf(print?.areSymbols ? [] : givens);
  return views.map((view, cell) => {
    const isHidden = covered.has(cell) && evidences[cell] < SURE;
    const doubted = isHidden || (view !== null && lesser.has(view));
    const evidence = !doubted ? evidences[cell] : isHidden && isFadedGiven(view, print) ? DOUBTED : -DOUBTED;
    return {
      ground: grounds[cell].colour,
      mark: view && markOf(view),
      emptyCost: Math.max(evidence, 0),
      givenCost: Math.max(-evidence, 0),
      doubted,
    };
  });
}

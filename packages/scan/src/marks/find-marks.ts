import { CELL, type FlatBoard } from '../flat-board';
import { GLYPHS, type Cell, type Glyph, type Mark } from './cell';
import { evidenceFor, printOf, SURE, type Candidate, type Print } from './givens';
import { groundOf, type Ground } from './ground';
import { classCosts, CLUTTER, OTHER, unpack, type Layer } from './network';
import { blankPatch, cutPatch, type Patch } from './patch';
import { weightsWithoutPen } from './pen';
import { sight, sightWeighted, type Sighting } from './sighting';
import { WEIGHTS } from './weights';

/** The cost of a given in a cell with no ink at all. */
const NO_INK = 2 * SURE;

let layers: Layer[] | undefined;

function classified(sighting: Sighting | null, ground: Ground): Candidate | null {
  layers ??= WEIGHTS.map(unpack);
  return sighting && { ...sighting, ground: ground.colour, costs: classCosts(layers, sighting.features) };
}

/** Looks at a cell again without the ink of a second colour, and keeps the view that is more like a given. */
function withoutPen(patch: Patch, ground: Ground, first: Candidate, print: Print): Candidate {
  const weights = print.absorption && weightsWithoutPen(patch, ground, print.absorption);
  const second = weights && classified(sightWeighted(patch, ground, weights), ground);
  return second && evidenceFor(second, print) > Math.max(evidenceFor(first, print), -SURE / 2)
    ? second
    : first;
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

/** What each cell of a board shows, in reading order. */
export function findMarks(board: FlatBoard): Cell[] {
  const patch = blankPatch();
  const grounds: Ground[] = [];
  const firstViews = Array.from({ length: board.columns * board.rows }, (_, cell) => {
    cutPatch(board, cell, patch);
    grounds.push(groundOf(patch));
    return classified(sight(patch, grounds[cell]), grounds[cell]);
  });
  const print = printOf(firstViews.filter((view) => view !== null));
  const views = firstViews.map((view, cell) => {
    if (!view || !print || view.polarity === -1 || view.contrast < print.contrast / 3) return view;
    if (evidenceFor(view, print) >= SURE) return view;
    cutPatch(board, cell, patch);
    return withoutPen(patch, grounds[cell], view, print);
  });
  return views.map((view, cell) => {
    const evidence = view ? evidenceFor(view, print) : -NO_INK;
    return {
      ground: grounds[cell].colour,
      mark: view && markOf(view),
      emptyCost: Math.max(evidence, 0),
      givenCost: Math.max(-evidence, 0),
    };
  });
}

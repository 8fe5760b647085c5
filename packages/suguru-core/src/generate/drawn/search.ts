// Chooses givens for a layout that someone drew.
import type { Level, Stars, Symmetry } from '@puzzles/grid';
import { keptInVariation, levelBelow, regionSizeByCell, type Random } from '@puzzles/grid/internal';
import { techniquesUpTo } from '../../techniques';
import { fitsRequirements, requirementsFor } from '../difficulty';
import type { FilledLayout } from '../layout';
import { drafts, searchPuzzle, type Draft, type BoardSpec } from '../search';
import { fitDraft, requirementsOf, searchByStars } from '../stars';
import { findStuckPoints } from '../stuck-points';
import type { Layout } from './filler';
import { fillingsOf, firstFilling } from './fillings';

/** Each of the two searches gives up after `BUDGET / cells` fillings. */
const BUDGET = 25_000;
/** How often in a row a draft is varied without getting harder. */
const VARIATIONS = 40;
/** There are at most `VARIATION_BUDGET / cells` variations in all. */
const VARIATION_BUDGET = 200_000;
/** The most cells in a classic region. */
const CLASSIC_SIZE = 5;

function* withinBudget(
  fillings: Iterator<FilledLayout, never>,
  cells: number,
): Generator<FilledLayout, void> {
  for (let work = 0; work < BUDGET; work += cells) yield fillings.next().value;
}

/** As `searchPuzzle`, with any number of stuck points, which any technique of the level may get past. */
function anyOfLevel(spec: BoardSpec, level: Level, random: Random): Draft | null {
  const requirements = {
    ...requirementsFor(level, spec.width * spec.height, spec.largerRegions),
    below: techniquesUpTo(levelBelow(level)).eliminations,
    fewest: 1,
    most: Infinity,
  };
  for (const draft of drafts(spec, requirements, random)) {
    const points = findStuckPoints(draft.deducer, draft.layout.solution, draft.givens, level);
    if (fitsRequirements(points, requirements)) return draft;
  }
  return null;
}

/** As `searchByStars`, from the fewest givens, and with any number of steps of the level. */
function anyOfStars(spec: BoardSpec, stars: Stars, random: Random): Draft | null {
  const cells = spec.width * spec.height;
  let spare = VARIATION_BUDGET;
  const usual = requirementsOf(spec, stars);
  const requirements = { ...usual, givens: 0, most: stars > 2 && stars < 7 ? Infinity : usual.most };
  for (const draft of drafts(spec, requirements, random)) {
    let { fits, effort } = fitDraft(draft, stars);
    // Drafts of the right level are rare here, so one with too few stars is varied instead of dropped.
    for (let left = VARIATIONS; !fits && effort > 0 && left > 0 && spare > 0; left--, spare -= cells) {
      const kept = keptInVariation(draft.givens, draft.chooser.pairs, random);
      const varied = { ...draft, givens: draft.chooser.choose(random, kept) };
      const fitted = fitDraft(varied, stars);
      if (!fitted.fits && fitted.effort < effort) continue;
      if (fitted.effort > effort) left = VARIATIONS;
      ({ fits, effort } = fitted);
      draft.givens = varied.givens;
    }
    if (fits) return draft;
  }
  return null;
}

/**
 * A puzzle of exactly these stars or this level on a layout, or `null`. The first search has the requirements
 * of a grown layout. A drawn layout cannot be replaced if it fails those, so a second search asks for less.
 */
export function searchDrawn(
  layout: Layout,
  wanted: Level | Stars,
  symmetry: Symmetry | undefined,
  random: Random,
): Draft | null {
  const { width, height, regions } = layout;
  const fillings = fillingsOf(layout, firstFilling(layout), random);
  const inLarger = regionSizeByCell(regions).filter((size) => size > CLASSIC_SIZE).length;
  const largerRegions = 4 * inLarger > regions.length;
  const spec = (): BoardSpec => ({
    width,
    height,
    largerRegions,
    symmetry,
    layouts: withinBudget(fillings, regions.length),
  });
  return typeof wanted === 'number'
    ? (searchByStars(spec(), wanted, random) ?? anyOfStars(spec(), wanted, random))
    : (searchPuzzle(spec(), wanted, random) ?? anyOfLevel(spec(), wanted, random));
}

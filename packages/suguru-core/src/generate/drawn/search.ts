// Chooses givens for a layout that someone drew.
import type { Level, Stars, Symmetry } from '@puzzles/grid';
import { levelBelow, regionSizeByCell, type Random } from '@puzzles/grid/internal';
import { techniquesUpTo } from '../../techniques';
import { fitsRequirements, requirementsFor } from '../difficulty';
import type { Layout } from '../layout';
import { drafts, searchPuzzle, type Draft, type Shape } from '../search';
import { fitDraft, requirementsOf, searchByStars } from '../stars';
import { findStuckPoints } from '../stuck-points';
import type { EmptyLayout } from './filler';
import { fillingsOf, firstFilling } from './fillings';

/** Each of the two searches gives up after `BUDGET / cells` fillings. */
const BUDGET = 25_000;
/** How often in a row a draft is varied without getting harder, and how many of its givens go each time. */
const VARIATIONS = 40;
const GIVENS_VARIED = 3;
/** There are at most `VARIATION_BUDGET / cells` variations in all. */
const VARIATION_BUDGET = 200_000;
/** The most cells in a classic region. */
const CLASSIC_SIZE = 5;

function* withinBudget(fillings: Iterator<Layout, never>, cells: number): Generator<Layout, void> {
  for (let work = 0; work < BUDGET; work += cells) yield fillings.next().value;
}

/** As `searchPuzzle`, with any number of stuck points, which any technique of the level may get past. */
function anyOfLevel(shape: Shape, level: Level, random: Random): Draft | null {
  const requirements = {
    ...requirementsFor(level, shape.width * shape.height, shape.largerRegions),
    below: techniquesUpTo(levelBelow(level)).eliminations,
    fewest: 1,
    most: Infinity,
  };
  for (const draft of drafts(shape, requirements, random)) {
    const points = findStuckPoints(draft.deducer, draft.layout.solution, draft.givens, level);
    if (fitsRequirements(points, requirements)) return draft;
  }
  return null;
}

/** As `searchByStars`, from the fewest givens, and with any number of steps of the level. */
function anyOfStars(shape: Shape, stars: Stars, random: Random): Draft | null {
  const cells = shape.width * shape.height;
  let spare = VARIATION_BUDGET;
  const usual = requirementsOf(shape, stars);
  const requirements = { ...usual, givens: 0, most: stars > 2 && stars < 7 ? Infinity : usual.most };
  for (const draft of drafts(shape, requirements, random)) {
    let { fits, effort } = fitDraft(draft, stars);
    // A draft of the right level that is too light is rare enough to build on.
    for (let left = VARIATIONS; !fits && effort > 0 && left > 0 && spare > 0; left--, spare -= cells) {
      const kept = random.shuffle([...draft.chooser.pairs.leaders(draft.givens)]).slice(GIVENS_VARIED);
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
 * A puzzle of exactly these stars or this level on a layout, or `null`. It is like those on grown regions if the layout
 * allows that. A grown layout that does not is dropped, but here the demands are.
 */
export function searchDrawn(
  layout: EmptyLayout,
  wanted: Level | Stars,
  symmetry: Symmetry | undefined,
  random: Random,
): Draft | null {
  const { width, height, regions } = layout;
  const fillings = fillingsOf(layout, firstFilling(layout), random);
  const inLarger = regionSizeByCell(regions).filter((size) => size > CLASSIC_SIZE).length;
  const largerRegions = 4 * inLarger > regions.length;
  const shape = (): Shape => ({
    width,
    height,
    largerRegions,
    symmetry,
    layouts: withinBudget(fillings, regions.length),
  });
  return typeof wanted === 'number'
    ? (searchByStars(shape(), wanted, random) ?? anyOfStars(shape(), wanted, random))
    : (searchPuzzle(shape(), wanted, random) ?? anyOfLevel(shape(), wanted, random));
}

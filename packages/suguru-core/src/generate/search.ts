import type { Level } from '@puzzles/grid';
import type { Random } from '@puzzles/grid/internal';
import { Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import { fitsRequirements, requirementsFor, type Requirements } from './difficulty';
import { GivenChooser } from './givens';
import { LayoutGrower } from './fill';
import { findStuckPoints } from './stuck-points';
import type { Layout } from './layout';
import { spreadGivens } from './spread';

/** The search gives up after `BUDGET / cells` layouts. */
const BUDGET = 100_000;
/** How often givens are chosen for one layout, before a part of it is grown again. */
const CHOICES_PER_LAYOUT = 8;

/** The cells to give so that the layout meets the requirements, or `null` if no try did. */
function chooseGivens(layout: Layout, requirements: Requirements, random: Random): number[] | null {
  const { solution } = layout;
  const deducer = new Deducer(new Bitboard(layout));
  const chooser = new GivenChooser(deducer, solution, requirements);
  for (let choices = 0; choices < CHOICES_PER_LAYOUT; choices++) {
    const givens = chooser.choose(random);
    const { proofCells } = chooser;
    // One proof cell often causes two stuck points, so half the required number is worth checking.
    if (2 * proofCells.length < requirements.fewest) continue;
    spreadGivens(deducer, { solution, givens, proofCells }, requirements, random);
    if (
      requirements.level === 'easy' ||
      fitsRequirements(findStuckPoints(deducer, solution, givens, requirements.level), requirements)
    )
      return givens;
  }
  return null;
}

/** A layout and the cells of it to give, for a puzzle of exactly this level; or `null`. */
export function searchPuzzle(
  { width, height, largerRegions }: { width: number; height: number; largerRegions: boolean },
  level: Level,
  random: Random,
): { layout: Layout; givens: number[] } | null {
  const grower = new LayoutGrower(width, height, largerRegions, random);
  const requirements = requirementsFor(level, width * height, largerRegions);
  for (let work = 0; work < BUDGET; work += width * height, grower.removeSomeRegions()) {
    const layout = grower.grow();
    if (!layout || (largerRegions && !layout.solution.includes(6))) continue;
    const givens = chooseGivens(layout, requirements, random);
    if (givens) return { layout, givens };
  }
  return null;
}

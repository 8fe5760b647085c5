import type { Level, Symmetry } from '@puzzles/grid';
import { budgetFactor, imageOf, SymmetricPairs, type Random } from '@puzzles/grid/internal';
import { Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import { fitsRequirements, requirementsFor, type Requirements } from './difficulty';
import { GivenChooser } from './givens';
import { LayoutGrower } from './fill';
import { findStuckPoints } from './stuck-points';
import type { FilledLayout } from './layout';
import { spreadGivens } from './spread';

/** The search gives up after `BUDGET / cells` layouts. */
const BUDGET = 100_000;
/** How often givens are chosen for one layout, before a part of it is grown again. */
const CHOICES_PER_LAYOUT = 8;

/** A board's size, and the kind of its regions. */
export interface BoardSpec {
  width: number;
  height: number;
  largerRegions: boolean;
  symmetry?: Symmetry;
  /** The layouts to try, if they are not to be grown. */
  layouts?: Iterable<FilledLayout>;
}

/** A layout and the cells of it to give. */
export interface Draft {
  layout: FilledLayout;
  givens: number[];
  /** Its board holds only what follows from the regions alone. */
  deducer: Deducer;
  chooser: GivenChooser;
}

/** Layouts, each a little different from the last, until the budget runs out. */
function* grownLayouts(
  { width, height, largerRegions, symmetry }: BoardSpec,
  random: Random,
): Generator<FilledLayout, void> {
  const grower = new LayoutGrower(width, height, largerRegions, random);
  const budget = BUDGET * budgetFactor(width * height, symmetry);
  for (let work = 0; work < budget; work += width * height, grower.removeSomeRegions()) {
    const layout = grower.grow();
    if (layout && (!largerRegions || layout.solution.includes(6))) yield layout;
  }
}

/** Puzzles that need the techniques required and are finished by them, until the layouts run out. */
export function* drafts(spec: BoardSpec, requirements: Requirements, random: Random): Generator<Draft, void> {
  const { symmetry, layouts = grownLayouts(spec, random) } = spec;
  const pairs = new SymmetricPairs(symmetry && ((cell) => imageOf(spec, symmetry, cell)));
  for (const layout of layouts) {
    const { solution } = layout;
    const deducer = new Deducer(new Bitboard(layout));
    const chooser = new GivenChooser(deducer, solution, requirements, pairs);
    for (let choices = 0; choices < CHOICES_PER_LAYOUT; choices++) {
      const givens = chooser.choose(random);
      const { proofCells } = chooser;
      // One proof cell often causes two stuck points, so half the required number is worth checking.
      if (2 * proofCells.length < requirements.fewest) continue;
      spreadGivens(deducer, { solution, givens, proofCells, pairs }, requirements, random);
      yield { layout, givens, deducer, chooser };
    }
  }
}

/** A puzzle of exactly this level, or `null`. */
export function searchPuzzle(spec: BoardSpec, level: Level, random: Random): Draft | null {
  const requirements = requirementsFor(level, spec.width * spec.height, spec.largerRegions);
  for (const draft of drafts(spec, requirements, random)) {
    if (level === 'easy') return draft;
    const { deducer, layout, givens } = draft;
    if (fitsRequirements(findStuckPoints(deducer, layout.solution, givens, level), requirements))
      return draft;
  }
  return null;
}

import type { Level } from '@puzzles/grid';
import type { Random } from '@puzzles/grid/internal';
import { Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import type { Shape } from '../rules';
import { stuckPointRange, fitToRange } from './difficulty';
import { GivenChooser } from './givens';
import { fillGrid } from './fill';
import { spreadGivens } from './spread';

/** The search gives up after `BUDGET / cells` tries, but never before `FEWEST_TRIES`. */
const BUDGET = 100_000;
const FEWEST_TRIES = 400;
/** How often givens are chosen for one full grid, before another is drawn. */
const CHOICES_PER_GRID = 2;
/** Each time failed tries add up to this many cells, one stuck point fewer is required. */
const CELLS_PER_RELAXATION = 500;

/** A full grid and the cells of it to give. */
export interface Draft {
  solution: Uint8Array;
  givens: number[];
  chooser: GivenChooser;
}

/**
 * Puzzles that the level's techniques finish, with few givens, from up to `grids` tries to fill a grid. It
 * stops sooner if the usual number of tries fill none.
 */
export function* drafts(
  deducer: Deducer,
  level: Level | null,
  random: Random,
  grids?: number,
): Generator<Draft, void> {
  const { board } = deducer;
  const usual = Math.max(FEWEST_TRIES, BUDGET / board.cells.length);
  for (let tries = grids ?? usual, unfilled = 0; tries > 0 && unfilled < usual; tries--) {
    const solution = fillGrid(deducer, random);
    unfilled = solution ? 0 : unfilled + 1;
    if (!solution) continue;
    const chooser = new GivenChooser(deducer, solution, level);
    for (let choices = 0; choices < CHOICES_PER_GRID; choices++) {
      const givens = chooser.choose(random);
      spreadGivens(board, givens, random);
      yield { solution, givens, chooser };
    }
  }
}

/** A puzzle of exactly this level, or `null`. */
export function searchPuzzle(shape: Shape, level: Level, random: Random): Draft | null {
  const deducer = new Deducer(new Bitboard(shape));
  const cells = shape.width * shape.height;
  let cellsTried = 0;
  for (const draft of drafts(deducer, level, random)) {
    if (level === 'easy') return draft;
    const { fewest, most } = stuckPointRange(cells, level);
    const range = { fewest: Math.max(1, fewest - Math.floor(cellsTried / CELLS_PER_RELAXATION)), most };
    if (fitToRange(deducer, draft.solution, draft.givens, level, range)) return draft;
    cellsTried += cells;
  }
  return null;
}

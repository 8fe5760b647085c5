import type { Level, Symmetry } from '@puzzles/grid';
import type { Random } from '@puzzles/grid/internal';
import { Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import type { BoardRules } from '../rules';
import { cluePairs } from './clues';
import { stuckPointRange, fitToRange } from './difficulty';
import { ClueChooser } from './givens';
import { fillGrid } from './fill';
import { spreadGivens } from './spread';

/** The search gives up after `BUDGET / cells` tries, but never before `FEWEST_TRIES`. */
const BUDGET = 100_000;
const FEWEST_TRIES = 400;
/** How often clues are chosen for one full grid, before another is drawn. */
const CHOICES_PER_GRID = 2;
/** Each time failed tries add up to this many cells, one stuck point fewer is required. */
const CELLS_PER_RELAXATION = 500;

/** The board to make a puzzle for, whether signs are among its clues, and how the clues stand. */
export type BoardSpec = Omit<BoardRules, 'signs'> & { withSigns: boolean; symmetry?: Symmetry };

/** A full grid and the clues to it. */
export interface Draft {
  solution: Uint8Array;
  clues: number[];
  chooser: ClueChooser;
}

/**
 * Puzzles that the level's techniques finish, with few clues, from up to `grids` tries to fill a grid. It
 * stops sooner if the usual number of tries fill none.
 */
export function* drafts(
  deducer: Deducer,
  level: Level | null,
  { withSigns, symmetry }: BoardSpec,
  random: Random,
  grids?: number,
): Generator<Draft, void> {
  const { board } = deducer;
  const pairs = cluePairs(board, symmetry);
  const usual = Math.max(FEWEST_TRIES, BUDGET / board.cells.length);
  for (let tries = grids ?? usual, unfilled = 0; tries > 0 && unfilled < usual; tries--) {
    const solution = fillGrid(deducer, random);
    unfilled = solution ? 0 : unfilled + 1;
    if (!solution) continue;
    const chooser = new ClueChooser(deducer, solution, level, withSigns, pairs);
    for (let choices = 0; choices < CHOICES_PER_GRID; choices++) {
      const clues = chooser.choose(random);
      spreadGivens(board, clues, random, pairs);
      if (chooser.needsItsSigns(clues)) yield { solution, clues, chooser };
    }
  }
}

/** A puzzle of exactly this level, or `null`. */
export function searchPuzzle(spec: BoardSpec, level: Level, random: Random): Draft | null {
  const deducer = new Deducer(new Bitboard(spec));
  const cells = spec.width * spec.height;
  let cellsTried = 0;
  for (const draft of drafts(deducer, level, spec, random)) {
    if (level === 'easy') return draft;
    const { fewest, most } = stuckPointRange(cells, level);
    const range = { fewest: Math.max(1, fewest - Math.floor(cellsTried / CELLS_PER_RELAXATION)), most };
    const { solution, clues, chooser } = draft;
    if (fitToRange(deducer, solution, clues, level, range, chooser.pairs) && chooser.needsItsSigns(clues))
      return draft;
    cellsTried += cells;
  }
  return null;
}

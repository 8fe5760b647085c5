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

/** A full grid and the cells of it to give, for a puzzle of exactly this level; or `null`. */
export function searchPuzzle(
  shape: Shape,
  level: Level,
  random: Random,
): { solution: Uint8Array; givens: number[] } | null {
  const deducer = new Deducer(new Bitboard(shape));
  const cells = shape.width * shape.height;
  let cellsTried = 0;
  for (let tries = Math.max(FEWEST_TRIES, BUDGET / cells); tries > 0; tries--) {
    const solution = fillGrid(deducer, random);
    if (!solution) continue;
    const chooser = new GivenChooser(deducer, solution, level);
    for (let choices = 0; choices < CHOICES_PER_GRID; choices++, cellsTried += cells) {
      const givens = chooser.choose(random);
      spreadGivens(shape, givens, random);
      if (level === 'easy') return { solution, givens };
      const { fewest, most } = stuckPointRange(cells, level);
      const range = { fewest: Math.max(1, fewest - Math.floor(cellsTried / CELLS_PER_RELAXATION)), most };
      if (fitToRange(deducer, solution, givens, level, range)) return { solution, givens };
    }
  }
  return null;
}

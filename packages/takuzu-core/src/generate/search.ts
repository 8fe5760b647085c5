import type { Level } from '@puzzles/grid';
import type { Random } from '@puzzles/grid/internal';
import { Board } from '../board';
import { Deducer } from '../deduce';
import type { Shape } from '../rules';
import { bandFor, fitToBand } from './difficulty';
import { Digger } from './dig';
import { fillGrid } from './fill';
import { coverBarePatches } from './spread';

/** The work before giving up, as tries times cells; a board gets at least `FEWEST_TRIES`. */
const BUDGET = 100_000;
const FEWEST_TRIES = 400;
/** How often one full grid is dug, before another is drawn. */
const DIGS = 2;
/** Each time this many cells have been dug in vain, one hurdle fewer will do. */
const PATIENCE = 500;

/** A full grid and the cells of it to give, for a puzzle of exactly this level; or `null`. */
export function searchPuzzle(
  shape: Shape,
  level: Level,
  random: Random,
): { solution: Uint8Array; givens: number[] } | null {
  const deducer = new Deducer(new Board(shape));
  const cells = shape.width * shape.height;
  let dug = 0;
  for (let tries = Math.max(FEWEST_TRIES, BUDGET / cells); tries > 0; tries--) {
    const solution = fillGrid(deducer, random);
    if (!solution) continue;
    const digger = new Digger(deducer, solution, level);
    for (let digs = 0; digs < DIGS; digs++, dug += cells) {
      const givens = digger.dig(random);
      coverBarePatches(shape, givens, random);
      if (level === 'easy') return { solution, givens };
      const { fewest, most } = bandFor(cells, level);
      const band = { fewest: Math.max(1, fewest - Math.floor(dug / PATIENCE)), most };
      if (fitToBand(deducer, solution, givens, level, band)) return { solution, givens };
    }
  }
  return null;
}

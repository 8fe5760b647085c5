import type { Level } from '@puzzles/grid';
import type { Random } from '@puzzles/grid/internal';
import { Board } from '../board';
import { Deducer } from '../deduce';
import { fitsBand, recipeFor, type Recipe } from './difficulty';
import { Digger } from './dig';
import { LayoutGrower } from './fill';
import { findHurdles } from './hurdles';
import type { Layout } from './sketch';
import { addSpares } from './spread';

/** The cells of all the layouts tried, before giving up. */
const BUDGET = 100_000;
/** How often one layout is dug, before a part of it is grown again instead. */
const DIGS = 8;

/** The cells to give so that the layout is a puzzle by this recipe, or `null` if it will not be one. */
function chooseGivens(layout: Layout, recipe: Recipe, random: Random): number[] | null {
  const { solution } = layout;
  const deducer = new Deducer(new Board(layout));
  const digger = new Digger(deducer, solution, recipe);
  for (let digs = 0; digs < DIGS; digs++) {
    const givens = digger.dig(random);
    const { keys } = digger;
    // One key often stands for two hurdles.
    if (2 * keys.length < recipe.fewest) continue;
    addSpares(deducer, { solution, givens, keys }, recipe, random);
    if (recipe.level === 'easy' || fitsBand(findHurdles(deducer, solution, givens, recipe.level), recipe))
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
  const recipe = recipeFor(level, width * height, largerRegions);
  for (let work = 0; work < BUDGET; work += width * height, grower.loosen()) {
    const layout = grower.grow();
    if (!layout || (largerRegions && !layout.solution.includes(6))) continue;
    const givens = chooseGivens(layout, recipe, random);
    if (givens) return { layout, givens };
  }
  return null;
}

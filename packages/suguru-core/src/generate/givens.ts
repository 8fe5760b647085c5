import type { Random } from '@puzzles/grid';
import { Digger } from './digger';
import type { Recipe } from './recipe';
import type { Layout } from './sketch';

/** How often the givens are moved in search of keys, before the layout is changed instead. */
const MOVES = 4;

/** The cells to give so that the layout is a puzzle by this recipe, or `null` if it will not be one. */
export function chooseGivens(layout: Layout, recipe: Recipe, random: Random): number[] | null {
  const digger = new Digger(layout, recipe, random);
  digger.prune();
  for (let moves = 0; digger.keys.length < recipe.fewestKeys; moves++) {
    if (moves === MOVES) return null;
    // New givens let old ones go, and the keys found so far are kept.
    digger.addSpares(Math.ceil(1.6 * digger.givens.length));
    digger.prune();
  }
  digger.addSpares(recipe.givens);
  return !recipe.whatIf || digger.hasShortChains() ? digger.givens : null;
}

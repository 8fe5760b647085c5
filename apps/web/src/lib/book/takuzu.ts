import type { RecipeChapter } from '@puzzles/print';

/** Whether a recipe is for Takuzu, and says that lines may repeat. */
export function letsLinesRepeat(recipe: RecipeChapter): boolean {
  return recipe.game === 'takuzu' && recipe.distinctLines === false;
}

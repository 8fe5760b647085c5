import * as v from 'valibot';
import { flag } from '../fields';
import type { Recipes } from './recipes';

/** Suguru in a book file. */
export const suguruRecipes: Recipes<'suguru'> = {
  title: 'Suguru',
  fields: () => ({
    largerRegions: flag(),
    regions: v.array(
      v.number("the number of a cell's region"),
      "a list of each cell's region, in reading order",
    ),
  }),
  defaultSize: 8,
  standIn: (board) => ({ game: 'suguru', ...board, regions: board.givens.map((_, cell) => cell) }),
};

import * as v from 'valibot';
import { flag, missing } from '../../book/schema';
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
  check({ regions, size, width, height }, place) {
    // The generator could work out a side from the regions, but the book's layout is checked before it runs.
    if (regions && !size && !(width && height))
      throw missing(`${place}.regions`, 'This needs "size", or "width" and "height".');
  },
  boardField: 'regions',
  defaultSize: 8,
  blankBoard: (board) => ({ game: 'suguru', ...board, regions: board.givens.map((_, cell) => cell) }),
};

import { flag } from '../../book/schema';
import type { Recipes } from './recipes';

/** Takuzu in a book file. */
export const takuzuRecipes: Recipes<'takuzu'> = {
  title: 'Takuzu',
  fields: () => ({ distinctLines: flag(), signs: flag(), extraDisc: flag() }),
  boardField: 'extraDisc',
  defaultSize: 10,
  blankBoard: (board, { signs = false, distinctLines = !signs, extraDisc }) => ({
    game: 'takuzu',
    ...board,
    distinctLines,
    ...(signs && { signs: [{ cells: [0, 1], same: true }] }),
    ...(extraDisc && { extraDisc }),
  }),
};

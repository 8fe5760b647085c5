import { freshSeed } from '@puzzles/grid/internal';
import type { BookFile, RecipeChapter } from '@puzzles/print';
import type { Wording } from './messages';

const RECIPES: readonly RecipeChapter[] = [
  { game: 'suguru', size: 6, stars: 1, toStars: 2, count: 36 },
  { game: 'suguru', size: 7, stars: 2, toStars: 3, count: 32 },
  { game: 'suguru', size: 8, stars: 3, toStars: 4, count: 28 },
  { game: 'suguru', width: 9, height: 11, stars: 4, toStars: 5, count: 24 },
];

/** The book that the form starts with: 120 new puzzles in rising chapters, in the page's language. */
export function firstBook({ locale, book: { sample } }: Wording): BookFile {
  return {
    title: sample.title,
    subtitle: sample.subtitle,
    trim: '6x9in',
    seed: freshSeed(),
    locale,
    chapters: RECIPES.map((recipe, index) => ({ title: sample.chapters[index], ...recipe })),
  };
}

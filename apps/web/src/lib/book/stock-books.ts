// The books that the form starts with.
import type { Locale } from '@puzzles/grid';
import { freshSeed } from '@puzzles/grid/internal';
import type { BookFile, RecipeChapter } from '@puzzles/print';
import { STOCK_TEXTS } from './stock-texts';
import { USUAL_TRIM } from './trims';

/** A chapter to start from, where the book has none to copy. */
export const NEW_RECIPE: RecipeChapter = { game: 'suguru', size: 8, stars: 3, count: 12 };

const SAMPLE_RECIPES: readonly RecipeChapter[] = [
  { game: 'suguru', size: 6, stars: 1, toStars: 2, count: 36 },
  { game: 'suguru', size: 7, stars: 2, toStars: 3, count: 32 },
  { game: 'suguru', size: 8, stars: 3, toStars: 4, count: 28 },
  { game: 'suguru', width: 9, height: 11, stars: 4, toStars: 5, count: 24 },
];

/** A book of one short chapter. */
export function newBook(locale: Locale): BookFile {
  const title = STOCK_TEXTS[locale].newTitle;
  return { title, trim: USUAL_TRIM, seed: freshSeed(), locale, chapters: [NEW_RECIPE] };
}

/** The book that a first visit shows: 120 new puzzles in rising chapters. */
export function sampleBook(locale: Locale): BookFile {
  const { title, subtitle, chapters } = STOCK_TEXTS[locale];
  return {
    ...newBook(locale),
    title,
    subtitle,
    chapters: SAMPLE_RECIPES.map((recipe, index) => ({ title: chapters[index], ...recipe })),
  };
}

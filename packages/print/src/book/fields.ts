// The fields and limits that a book and a book file have in common.
import { localeOption, SYMBOLS } from '@puzzles/grid/internal';
import * as v from 'valibot';
import { PER_PAGE } from '../per-page';
import { normaliseTitle } from '../text/title';
import type { Book } from './book';
import { atPlace, BookError } from './book-error';
import { flag, missing, oneOf, optional, text, type Fields } from './schema';
import { readTrim } from './trim';

/** The most that a book holds. */
export const BOOK_LIMITS = { puzzles: 1000, chapters: 100 };

/** The fields of a book, with any `own` ones of a book file. */
export function bookFields(own: Fields = {}): Fields {
  return {
    title: text(),
    ...optional({
      subtitle: text(),
      author: text(),
      imprint: text(),
      trim: text(),
      ...own,
      largePrint: flag(),
      locale: text(),
      symbols: oneOf(SYMBOLS),
      stars: flag(),
      puzzleNumbers: flag(),
    }),
    chapters: v.array(v.unknown(), 'a list of chapters in [ ]'),
  };
}

/** The fields of a chapter whose puzzles come from the fields of `content`. */
export function chapterFields(content: Fields): Fields {
  return { ...optional({ title: text() }), ...content, ...optional({ perPage: oneOf(PER_PAGE) }) };
}

/** Refuses a book whose fields have the right types, but whose title, trim, locale or number of chapters is wrong. */
export function checkBookValues({
  title,
  trim,
  locale,
  chapters,
}: Omit<Book, 'chapters'> & { chapters: readonly unknown[] }): void {
  if (!normaliseTitle(title)) throw missing('title', 'A book needs a title.');
  if (trim !== undefined) atPlace('trim', 'value', () => readTrim(trim));
  atPlace('locale', 'value', () => localeOption(locale));
  if (chapters.length === 0) throw missing('chapters', 'A book needs at least one chapter.');
  if (chapters.length > BOOK_LIMITS.chapters) {
    const message = `A book holds at most ${BOOK_LIMITS.chapters} chapters, not ${chapters.length}.`;
    throw new BookError('TOO_LARGE', 'chapters', { kind: 'too-many' }, message);
  }
}

/** The refusal of a book whose puzzles pass the limit at `place`. */
export function tooManyPuzzles(place: string): BookError {
  const most = BOOK_LIMITS.puzzles.toLocaleString('en');
  const message = `A book holds at most ${most} puzzles, and these take it past that.`;
  return new BookError('TOO_LARGE', place, { kind: 'too-many' }, message);
}

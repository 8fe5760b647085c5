import type { Puzzle } from '@puzzles/games';
import type { Locale, Symbols } from '@puzzles/grid';
import { localeOption, quote, symbolsOption } from '@puzzles/grid/internal';
import * as v from 'valibot';
import { puzzleIn } from '../games';
import type { PerPage } from '../per-page';
import type { Size } from '../shape';
import { LONGEST_TITLE, normaliseTitle } from '../text/title';
import { findUnprintable, PRINTABLE } from '../text/unprintable';
import type { Book, BookChapter } from './book';
import { atPlace, BookError } from './book-error';
import { BOOK_LIMITS, bookFields, chapterFields, checkBookValues, tooManyPuzzles } from './fields';
import { missing, readObject } from './schema';
import { readTrim } from './trim';

const LONGEST_IMPRINT = 2000;
const USUAL_TRIM = '6x9in';

/** A chapter, checked. */
export interface ChapterSettings {
  /** Such as `chapters[2]`. */
  place: string;
  /** Empty if it has none. */
  title: string;
  perPage?: PerPage;
  /** In the order given. */
  puzzles: Puzzle[];
  /** How many puzzles come before it. */
  offset: number;
}

/** A book, checked and with its defaults. An empty text is none, and a title keeps its line breaks. */
export interface BookSettings {
  title: string;
  subtitle: string;
  author: string;
  imprint: string[];
  trim: Size;
  largePrint: boolean;
  locale: Locale;
  symbols: Symbols;
  stars: boolean;
  puzzleNumbers: boolean;
  chapters: ChapterSettings[];
  /** The puzzles of all chapters. */
  puzzles: Puzzle[];
}

/** The lines of a text, each as it is printed. */
function readLines(value = '', place: string, longest: number): string[] {
  if (value.length > longest) {
    const message = `This may have ${longest} characters, not ${value.length}.`;
    throw new BookError('BAD_OPTION', place, { kind: 'too-long' }, message);
  }
  const character = findUnprintable(value);
  if (character) {
    const message = `${quote(character)} cannot be printed: the fonts have ${PRINTABLE}.`;
    throw new BookError('BAD_OPTION', place, { kind: 'unprintable', character }, message);
  }
  return normaliseTitle(value)
    ? value
        .trim()
        .split(/\r\n?|\n/)
        .map(normaliseTitle)
    : [];
}

function readText(value: string | undefined, place: string): string {
  return readLines(value, place, LONGEST_TITLE).filter(Boolean).join('\n');
}

/** A title where its line breaks do not count. */
export function oneLine(title: string): string {
  return title.replaceAll('\n', ' ');
}

function readChapters(chapters: readonly unknown[]): ChapterSettings[] {
  const fields = chapterFields({ puzzles: v.array(v.unknown(), 'a list of puzzles in [ ]') });
  let total = 0;
  return chapters.map((chapter, index) => {
    const place = `chapters[${index}]`;
    const { title, perPage, puzzles } = readObject(
      place,
      chapter,
      'A chapter',
      fields,
    ) as unknown as BookChapter;
    if (puzzles.length === 0) throw missing(`${place}.puzzles`, 'At least one puzzle is needed.');
    total += puzzles.length;
    if (total > BOOK_LIMITS.puzzles) throw tooManyPuzzles('chapters');
    return {
      place,
      title: readText(title, `${place}.title`),
      perPage,
      puzzles: puzzles.map((item, at) => atPlace(`${place}.puzzles[${at}]`, 'puzzle', () => puzzleIn(item))),
      offset: total - puzzles.length,
    };
  });
}

/** Checks a book, except for whether its puzzles are proper and whether they fit on its pages. */
export function settingsOf(value: Book): BookSettings {
  const book = readObject('', value, 'A book', bookFields()) as unknown as Book;
  checkBookValues(book);
  const { trim = USUAL_TRIM, largePrint = false, stars = true, puzzleNumbers = false } = book;
  const title = readText(book.title, 'title');
  const chapters = readChapters(book.chapters);
  return {
    title,
    subtitle: readText(book.subtitle, 'subtitle'),
    author: readText(book.author, 'author'),
    imprint: readLines(book.imprint, 'imprint', LONGEST_IMPRINT),
    trim: readTrim(trim),
    largePrint,
    locale: localeOption(book.locale),
    symbols: symbolsOption(book.symbols),
    stars,
    puzzleNumbers,
    chapters,
    puzzles: chapters.flatMap(({ puzzles }) => puzzles),
  };
}

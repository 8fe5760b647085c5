import type { Puzzle } from '@puzzles/games';
import type { Locale, Symbols } from '@puzzles/grid';
import { choiceOption, localeOption, quote, symbolsOption } from '@puzzles/grid/internal';
import { puzzleIn } from '../games';
import { findUnprintable, type PerPage } from '../pdf-options';
import { normaliseTitle } from '../title';
import type { Book, BookChapter } from './book';
import { atPlace, BookError } from './book-error';
import { readTrim, type Trim } from './trim';

/** The most that a book holds. */
export const BOOK_LIMITS = { puzzles: 1000, chapters: 100, title: 300, imprint: 2000 };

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
  trim: Trim;
  largePrint: boolean;
  locale: Locale;
  symbols: Symbols;
  stars: boolean;
  puzzleNumbers: boolean;
  chapters: ChapterSettings[];
  /** The puzzles of all chapters. */
  puzzles: Puzzle[];
}

const BOOK_FIELDS: readonly (keyof Book)[] = [
  'title',
  'subtitle',
  'author',
  'imprint',
  'trim',
  'largePrint',
  'locale',
  'symbols',
  'stars',
  'puzzleNumbers',
  'chapters',
];
const CHAPTER_FIELDS: readonly (keyof BookChapter)[] = ['title', 'perPage', 'puzzles'];

function badValue(place: string, message: string): BookError {
  return new BookError('BAD_OPTION', place, { kind: 'value' }, message);
}

function checkFields(value: unknown, place: string, known: readonly string[]): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw badValue(place, `A ${place ? 'chapter' : 'book'} must be an object, not ${quote(value)}.`);
  }
  const name = Object.keys(value).find((key) => !known.includes(key));
  if (name === undefined) return;
  const message = `There is no such field; use ${known.join(', ')}.`;
  throw new BookError('BAD_OPTION', place ? `${place}.${name}` : name, { kind: 'unknown' }, message);
}

function checkList(value: unknown, place: string, item: string): void {
  if (value !== undefined && !Array.isArray(value))
    throw badValue(place, `This must be an array, not ${quote(value)}.`);
  if (!value?.length)
    throw new BookError('BAD_OPTION', place, { kind: 'missing' }, `At least one ${item} is needed.`);
}

/** The lines of a text, each as it is printed. */
function readLines(value: unknown = '', place: string, longest: number): string[] {
  if (typeof value !== 'string') throw badValue(place, `This must be text, not ${quote(value)}.`);
  if (value.length > longest) {
    const message = `This may have ${longest} characters, not ${value.length}.`;
    throw new BookError('BAD_OPTION', place, { kind: 'too-long' }, message);
  }
  const character = findUnprintable(value);
  if (character) {
    const message = `${quote(character)} cannot be printed: the fonts have Latin, Greek, Cyrillic and common symbols.`;
    throw new BookError('BAD_OPTION', place, { kind: 'unprintable', character }, message);
  }
  return normaliseTitle(value)
    ? value
        .trim()
        .split(/\r\n?|\n/)
        .map(normaliseTitle)
    : [];
}

function readText(value: unknown, place: string): string {
  return readLines(value, place, BOOK_LIMITS.title).filter(Boolean).join('\n');
}

/** A title where its line breaks do not count. */
export function oneLine(title: string): string {
  return title.replaceAll('\n', ' ');
}

function readChapters(chapters: Book['chapters']): ChapterSettings[] {
  const tooMany = (what: string): BookError =>
    new BookError('TOO_LARGE', 'chapters', { kind: 'too-many' }, `A book holds at most ${what}.`);
  checkList(chapters, 'chapters', 'chapter');
  if (chapters.length > BOOK_LIMITS.chapters) throw tooMany(`100 chapters, not ${chapters.length}`);
  let total = 0;
  return Array.from(chapters, (chapter, index) => {
    const place = `chapters[${index}]`;
    checkFields(chapter, place, CHAPTER_FIELDS);
    const { title, perPage, puzzles } = chapter;
    checkList(puzzles, `${place}.puzzles`, 'puzzle');
    total += puzzles.length;
    if (total > BOOK_LIMITS.puzzles) throw tooMany('1,000 puzzles');
    atPlace(
      `${place}.perPage`,
      'value',
      () => perPage === undefined || choiceOption('perPage', perPage, [1, 2, 4, 6]),
    );
    return {
      place,
      title: readText(title, `${place}.title`),
      perPage,
      puzzles: Array.from(puzzles, (item, at) =>
        atPlace(`${place}.puzzles[${at}]`, 'puzzle', () => puzzleIn(item)),
      ),
      offset: total - puzzles.length,
    };
  });
}

/** Checks all of a book but whether its puzzles are proper, and whether they fit. */
export function readBook(book: Book): BookSettings {
  checkFields(book, '', BOOK_FIELDS);
  const flag = (name: keyof Book, usual: boolean): boolean =>
    atPlace(name, 'value', () => choiceOption(name, book[name] ?? usual, [true, false]));
  const title = readText(book.title, 'title');
  if (!title) throw new BookError('BAD_OPTION', 'title', { kind: 'missing' }, 'A book needs a title.');
  const chapters = readChapters(book.chapters);
  return {
    title,
    subtitle: readText(book.subtitle, 'subtitle'),
    author: readText(book.author, 'author'),
    imprint: readLines(book.imprint, 'imprint', BOOK_LIMITS.imprint),
    trim: atPlace('trim', 'value', () => readTrim(book.trim ?? '6x9in')),
    largePrint: flag('largePrint', false),
    locale: atPlace('locale', 'value', () => localeOption(book.locale)),
    symbols: atPlace('symbols', 'value', () => symbolsOption(book.symbols)),
    stars: flag('stars', true),
    puzzleNumbers: flag('puzzleNumbers', false),
    chapters,
    puzzles: chapters.flatMap(({ puzzles }) => puzzles),
  };
}

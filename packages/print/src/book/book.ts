import type { Symbols } from '@puzzles/grid';
import type { Printable } from '../games';
import type { PerPage } from '../per-page';

/** A run of puzzles that opens on a right-hand page. */
export interface BookChapter {
  /** Default: the name of its game. */
  title?: string;
  /** Puzzles to a page. Default: as many as leave room to write in comfort. */
  perPage?: PerPage;
  /** In any order: the book orders them by effort. */
  puzzles: readonly Printable[];
}

/** What `createBook` sets. Its texts may be in Latin, Greek or Cyrillic. */
export interface Book {
  title: string;
  subtitle?: string;
  author?: string;
  /** Lines of small print for the back of the title page, such as the copyright and the ISBN. */
  imprint?: string;
  /** The size of a page: `'a4'`, `'a5'`, `'letter'`, or any such as `'170x240mm'`. Default: `'6x9in'`. */
  trim?: string;
  /** Whether all text and digits are at least 16 pt. Default: `false`. */
  largePrint?: boolean;
  /** The book's language, as a tag such as `'pt-BR'`. Default: `'en'`. */
  locale?: string;
  /** How Takuzu pieces are drawn. Default: `'shapes'`. */
  symbols?: Symbols;
  /** Whether each puzzle has its stars above it. Default: `true`. */
  stars?: boolean;
  /** Whether each puzzle also has the number that the site shows under it. Default: `false`. */
  puzzleNumbers?: boolean;
  chapters: readonly BookChapter[];
}

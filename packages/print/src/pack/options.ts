import { PuzzleError, type Locale, type Symbols } from '@puzzles/grid';
import { checkOptionNames, choiceOption, localeOption, quote, symbolsOption } from '@puzzles/grid/internal';
import { PER_PAGE, type PerPage } from '../per-page';
import { checkCallback, checkWorkOptions, type WorkOptions } from '../progress-reporter';
import { titleOption, unprintableError } from '../text/title';
import { findUnprintable, PRINTABLE } from '../text/unprintable';

/** A paper size. Pages are upright. */
export type Paper = 'a4' | 'letter';

/** Something about a pack that its maker may want to change. It is made all the same. */
export interface PdfWarning {
  /** Some cells are under 6 mm, which is too small to write in. */
  kind: 'small-cells';
  /** The side of the smallest cell, rounded down to a tenth. */
  millimetres: number;
  /** The most puzzles to a page that leave every cell large enough, or `null` if even one does not. */
  perPage: PerPage | null;
  /** The same in English. */
  message: string;
}

/** How `createPdf` lays out a pack. */
export interface PdfOptions extends WorkOptions {
  /** Puzzles to a page. Default: 1. */
  perPage?: PerPage;
  /** Whether tall boards may stand side by side, and flat ones in a stack, if their cells gain by it. Default: `false`. */
  fitShapes?: boolean;
  /** Default: `'a4'`. */
  paper?: Paper;
  /** Whether solutions follow the puzzles, smaller, on pages of their own. Default: `true`. */
  solutions?: boolean;
  /** Whether each puzzle is rated, and has its stars above it. Default: `true`. */
  stars?: boolean;
  /** Whether each puzzle has the number that the site shows for it, besides its place in the pack. Default: `true`. */
  puzzleNumbers?: boolean;
  /** At most 300 characters of Latin, Greek or Cyrillic. Default: the name of the game. */
  title?: string;
  /** The language of the rules and labels, as a tag such as `'pt-BR'` or `'de-AT'`. Default: `'en'`. */
  locale?: string;
  /** How Takuzu pieces are drawn. Default: `'shapes'`. */
  symbols?: Symbols;
  /** The root of the site, such as `https://example.org/games/`. Each puzzle gets a QR code that opens it there. */
  playUrl?: string;
  /** Called once if some cells are too small to write in. */
  onWarning?: (warning: PdfWarning) => void;
}

/** The options, checked and with their defaults. An empty `title` or `playUrl` is none. */
export interface PdfSettings extends Required<Omit<PdfOptions, 'onWarning' | 'onProgress' | 'signal'>> {
  locale: Locale;
  onWarning?: PdfOptions['onWarning'];
}

/** The options that a preview shares with the PDF. */
export const PAGE_OPTIONS: readonly (keyof PdfOptions)[] = [
  'perPage',
  'fitShapes',
  'paper',
  'solutions',
  'stars',
  'puzzleNumbers',
  'title',
  'locale',
  'symbols',
  'playUrl',
  'onWarning',
];

/** The value of a `title` option that the PDF's font has to print. */
function printedTitleOption(value: unknown): string {
  const title = titleOption(value);
  const missing = findUnprintable(title);
  if (missing) throw unprintableError(missing, `the font has ${PRINTABLE}`);
  return title;
}

function parseUrl(value: unknown): URL | null {
  try {
    return typeof value === 'string' ? new URL(value) : null;
  } catch {
    return null;
  }
}

/** The site's root with one final slash. */
function playUrlOption(value: unknown): string {
  if (value === undefined) return '';
  const url = parseUrl(value);
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) {
    return url.href.endsWith('/') ? url.href : `${url.href}/`;
  }
  throw new PuzzleError(
    'BAD_OPTION',
    `playUrl must be a site's root, like "https://example.org/games/", with no user, ? or #, not ${quote(value)}.`,
  );
}

/** Checks every option of `createPdf`. */
export function readPdfOptions(options: PdfOptions): PdfSettings {
  checkOptionNames(options, [...PAGE_OPTIONS, 'onProgress', 'signal']);
  const { perPage = 1, paper = 'a4', solutions = true, stars = true } = options;
  const { fitShapes = false, puzzleNumbers = true, onWarning } = options;
  checkCallback('onWarning', onWarning);
  checkWorkOptions(options);
  return {
    perPage: choiceOption('perPage', perPage, PER_PAGE),
    fitShapes: choiceOption('fitShapes', fitShapes, [true, false]),
    paper: choiceOption<Paper>('paper', paper, ['a4', 'letter']),
    solutions: choiceOption('solutions', solutions, [true, false]),
    stars: choiceOption('stars', stars, [true, false]),
    puzzleNumbers: choiceOption('puzzleNumbers', puzzleNumbers, [true, false]),
    title: printedTitleOption(options.title),
    locale: localeOption(options.locale),
    symbols: symbolsOption(options.symbols),
    playUrl: playUrlOption(options.playUrl),
    onWarning,
  };
}

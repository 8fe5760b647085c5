import { encode, type Puzzle, type Stars } from '@puzzles/games';
import {
  GENERATED_SIDES,
  matchLocale,
  PuzzleError,
  type GameName,
  type Locale,
  type Symbols,
} from '@puzzles/grid';
import {
  checkShape,
  choiceOption,
  fieldOf,
  quote,
  seriesOption,
  starsOn,
  SYMBOLS,
  SYMMETRIES,
  wholeOption,
} from '@puzzles/grid/internal';
import type { DealOptions } from '@puzzles/play';
import type { SeriesOptions } from '../engine/engine';
import { LEVEL_NAMES, levelChoice } from '../level-names';
import { traitsOf } from '../per-game';
import type { BoardAttributes } from './contract';

type Name = keyof BoardAttributes;

/** Where a board's puzzle comes from. A daily without a date is today's, and one without options the site's. */
export type PuzzleSource =
  | { kind: 'fixed'; code: string }
  | { kind: 'daily'; date?: string; options?: SeriesOptions }
  | { kind: 'generated'; options: DealOptions };

/** Whether a board has the daily of whichever day it is. */
export function isTodaysDaily(source: PuzzleSource): boolean {
  return source.kind === 'daily' && !source.date;
}

/** Whether the page asks for a shape or stars. The reader's lists have neither, so the board then offers no choice. */
export function hasFixedKind(source: PuzzleSource): boolean {
  return source.kind === 'generated' && Boolean(source.options.width ?? source.options.stars);
}

/** The name of the publisher's own daily that a board has, if any. */
export function seriesOf(source: PuzzleSource): string | undefined {
  return source.kind === 'daily' ? source.options?.series : undefined;
}

/** The stars that the page asks for, if any. Those of a series may depend on the date. */
export function starsOf(source: PuzzleSource, date: string | null): Stars | undefined {
  if (source.kind === 'generated') return source.options.stars;
  return source.kind === 'daily' && date ? starsOn(date, source.options?.stars) : undefined;
}

/** Whether a board has a day of a series that is still to come. */
export function isPreview(source: PuzzleSource, today: string): boolean {
  return source.kind === 'daily' && source.options !== undefined && (source.date ?? '') > today;
}

/** What a board's attributes ask for. */
export interface Setup {
  source: PuzzleSource;
  /** `null` if nothing is stored. A series needs no key, and then has an empty one. */
  storageKey: string | null;
  controls: NonNullable<BoardAttributes['controls']>;
  readonly: boolean;
  /** Takuzu's pieces, unless the reader chooses them. */
  symbols?: Symbols;
  /** The link under a shared result, if it is not the page's address. */
  shareUrl: string | null;
}

/** The attributes that the elements observe. */
export const ATTRIBUTES: readonly Name[] = [
  'code',
  'daily',
  'series',
  'size',
  'width',
  'height',
  'level',
  'stars',
  'seed',
  'larger-regions',
  'signs',
  'repeat-lines',
  'symmetry',
  'symbols',
  'lang',
  'theme',
  'storage-key',
  'controls',
  'readonly',
  'share-url',
];

type HasAttributes = Pick<Element, 'getAttribute' | 'baseURI'>;

/** An attribute's text, unless it is missing or blank. */
function text(element: HasAttributes, name: Name): string | undefined {
  return element.getAttribute(name)?.trim() || undefined;
}

function keyword<Word>(element: HasAttributes, name: Name, words: readonly Word[]): Word | undefined {
  const word = text(element, name)?.toLowerCase();
  return word === undefined ? undefined : choiceOption(name, word, words);
}

/** A boolean attribute. It may also be `true` or `false`, because Vue and React 18 write those out as text. */
function flag(element: HasAttributes, name: Name): boolean {
  return element.getAttribute(name) !== null && keyword(element, name, ['true', 'false', name]) !== 'false';
}

/** A boolean attribute that is refused unless the game `offers` it. */
function takuzuFlag(element: HasAttributes, name: Name, offers: boolean): boolean {
  const on = flag(element, name);
  if (on && !offers)
    throw new PuzzleError('BAD_OPTION', `Only Takuzu has ${name}. Remove the ${name} attribute.`);
  return on;
}

/** The code in a link such as `https://example.org/takuzu/#p=CODE`, or else the text itself. */
export function codeIn(codeOrLink: string): string {
  return fieldOf(codeOrLink, 'p') ?? codeOrLink.trim();
}

function readSize(element: HasAttributes): number | undefined {
  const size = text(element, 'size');
  if (size === undefined) return undefined;
  const side = /^(\d+)(?:\s*[x×]\s*\1)?$/i.exec(size)?.[1];
  return wholeOption('size', side ? Number(side) : size, GENERATED_SIDES.min, GENERATED_SIDES.max);
}

/** Older pages may have `width="400"` or `width="100%"`, which did nothing. So only a series refuses what is no side. */
function readSide(element: HasAttributes, name: Name): number | undefined {
  const side = text(element, name);
  const { min, max } = GENERATED_SIDES;
  const cells = Number(side);
  const counts = text(element, 'series') ? side : Number.isInteger(cells) && cells >= min && cells <= max;
  return counts ? wholeOption(name, cells || side, min, max) : undefined;
}

/** The board's sides. A square is always given by `size`, so that each shape has one name to be saved under. */
function readShape(element: HasAttributes): Pick<DealOptions, 'size' | 'width' | 'height'> {
  const size = readSize(element);
  const [columns, rows] = [readSide(element, 'width'), readSide(element, 'height')];
  const [width, height] = [columns ?? size ?? rows, rows ?? size ?? columns];
  return width === height ? { size: width } : { width, height };
}

/** A link as a full address, if it leads to a web page. */
export function webAddress(link: string, base?: string): string | undefined {
  try {
    const { protocol, href } = new URL(link, base);
    return /^https?:$/.test(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}

function readShareUrl(element: HasAttributes): string | null {
  const link = text(element, 'share-url');
  if (link === undefined) return null;
  const address = webAddress(link, element.baseURI);
  if (address) return address;
  throw new PuzzleError('BAD_OPTION', `share-url must be an http or https address, not ${quote(link)}.`);
}

function readSource(element: HasAttributes, game: GameName): PuzzleSource {
  const code = element.getAttribute('code');
  if (code !== null) return { kind: 'fixed', code: codeIn(code) };
  const daily = text(element, 'daily');
  const date = /^(true|false|daily)$/i.test(daily ?? '') ? undefined : daily;
  const isDaily = date || flag(element, 'daily');
  const series = text(element, 'series');
  if (isDaily && !series) return { kind: 'daily', date };
  if (!isDaily && series)
    throw new PuzzleError('BAD_OPTION', 'Only a daily has a series. Add the daily attribute.');
  const { offersSigns, offersLargerRegions, offersRepeatedLines } = traitsOf(game);
  const level = keyword(element, 'level', LEVEL_NAMES);
  const signs = takuzuFlag(element, 'signs', offersSigns);
  const repeatLines = takuzuFlag(element, 'repeat-lines', offersRepeatedLines);
  // The generators check the stars, and that only a daily has a week of them.
  const week = text(element, 'stars')
    ?.split(',')
    .map((day) => Number(day) || day) as Stars[] | undefined;
  if (week && level === 'master') throw new PuzzleError('BAD_OPTION', 'Leave out master or the stars.');
  const options = {
    ...readShape(element),
    stars: (week?.length === 1 ? week[0] : week) as Stars | undefined,
    symmetry: keyword(element, 'symmetry', SYMMETRIES),
    ...(signs && { signs }),
    ...(repeatLines && { distinctLines: false }),
  };
  const largerRegions = flag(element, 'larger-regions');
  if (!series) {
    const seed = text(element, 'seed');
    return {
      kind: 'generated',
      options: { ...options, ...(level && levelChoice(level)), largerRegions, seed },
    };
  }
  seriesOption(series);
  // A series goes past the dealer, which would turn a level into stars and so give another puzzle than the paper has.
  return {
    kind: 'daily',
    date,
    options: {
      ...options,
      ...(level === 'master' ? { stars: 7 } : { level }),
      ...(largerRegions && offersLargerRegions && { largerRegions }),
      series,
    },
  };
}

/** Reads the attributes, or throws a `PuzzleError`. `puzzle` is the property, which overrides them. */
export function readSetup(element: HasAttributes, game: GameName, puzzle: Puzzle | null): Setup {
  // Only the style sheet uses the theme. It is read here so that a misspelt one is reported.
  keyword(element, 'theme', ['light', 'dark', 'auto']);
  // `encode` takes either game, so a puzzle of the other one has to be refused here.
  if (puzzle !== null) checkShape(puzzle, game);
  const source: PuzzleSource =
    puzzle === null ? readSource(element, game) : { kind: 'fixed', code: encode(puzzle) };
  const savesUnasked = seriesOf(source) && element.getAttribute('storage-key') === null;
  return {
    source,
    storageKey: text(element, 'storage-key') ?? (savesUnasked ? '' : null),
    controls: keyword(element, 'controls', ['full', 'minimal', 'none'] as const) ?? 'full',
    readonly: flag(element, 'readonly'),
    symbols: keyword(element, 'symbols', SYMBOLS),
    shareUrl: readShareUrl(element),
  };
}

/** The language of an element or of the nearest one around it that has any, and else English. */
export function localeOf(element: Element): Locale {
  const tag = element.closest('[lang]')?.getAttribute('lang');
  if (typeof tag === 'string') return matchLocale(tag) ?? 'en';
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? localeOf(root.host) : 'en';
}

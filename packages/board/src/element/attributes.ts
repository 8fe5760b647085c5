import { encode, type Puzzle } from '@puzzles/games';
import { GENERATED_SIDES, matchLocale, PuzzleError, type GameName, type Locale } from '@puzzles/grid';
import { checkShape, choiceOption, fieldOf, quote, wholeOption } from '@puzzles/grid/internal';
import type { DealOptions } from '@puzzles/play';
import { LEVEL_NAMES, levelChoice } from '../level-names';
import { traitsOf } from '../per-game';
import type { BoardAttributes } from './contract';

type Name = keyof BoardAttributes;

/** Where a board's puzzle comes from. A daily without a date is today's. */
export type PuzzleSource =
  | { kind: 'fixed'; code: string }
  | { kind: 'daily'; date?: string }
  | { kind: 'generated'; options: DealOptions };

/** Whether a board has the daily of whichever day it is. */
export function isTodaysDaily(source: PuzzleSource): boolean {
  return source.kind === 'daily' && !source.date;
}

/** What a board's attributes ask for. */
export interface Setup {
  source: PuzzleSource;
  storageKey: string | null;
  controls: NonNullable<BoardAttributes['controls']>;
  readonly: boolean;
  /** The link under a shared result, if it is not the page's address. */
  shareUrl: string | null;
}

/** The attributes that the elements observe. */
export const ATTRIBUTES: readonly Name[] = [
  'code',
  'daily',
  'size',
  'level',
  'seed',
  'larger-regions',
  'signs',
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
  const date = text(element, 'daily');
  if (date !== undefined && !/^(true|false|daily)$/i.test(date)) return { kind: 'daily', date };
  if (flag(element, 'daily')) return { kind: 'daily' };
  const size = readSize(element);
  const level = keyword(element, 'level', LEVEL_NAMES);
  const signs = flag(element, 'signs');
  if (signs && !traitsOf(game).offersSigns)
    throw new PuzzleError('BAD_OPTION', 'Only Takuzu has signs. Remove the signs attribute.');
  const options = {
    size,
    ...(level && levelChoice(level)),
    seed: text(element, 'seed'),
    largerRegions: flag(element, 'larger-regions'),
    ...(signs && { signs }),
  };
  return { kind: 'generated', options };
}

/** Reads the attributes, or throws a `PuzzleError`. `puzzle` is the property, which overrides them. */
export function readSetup(element: HasAttributes, game: GameName, puzzle: Puzzle | null): Setup {
  // Only the style sheet uses the theme. It is read here so that a misspelt one is reported.
  keyword(element, 'theme', ['light', 'dark', 'auto']);
  // `encode` takes either game, so a puzzle of the other one has to be refused here.
  if (puzzle !== null) checkShape(puzzle, game);
  return {
    source: puzzle === null ? readSource(element, game) : { kind: 'fixed', code: encode(puzzle) },
    storageKey: text(element, 'storage-key') ?? null,
    controls: keyword(element, 'controls', ['full', 'minimal', 'none'] as const) ?? 'full',
    readonly: flag(element, 'readonly'),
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

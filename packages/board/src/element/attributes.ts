import { GENERATED_SIDES, LEVELS, matchLocale, type GameName, type Locale } from '@puzzles/grid';
import { choiceOption, wholeOption } from '@puzzles/grid/internal';
import type { AnyPuzzle, DealOptions } from '@puzzles/play';
import { encode as encodeSuguru } from '@puzzles/suguru-core';
import { encode as encodeTakuzu } from '@puzzles/takuzu-core';
import type { BoardAttributes } from './contract';

type Name = keyof BoardAttributes;

/** Where a board's puzzle comes from. A daily without a date is today's. */
export type Source =
  | { kind: 'fixed'; code: string }
  | { kind: 'daily'; date?: string }
  | { kind: 'generated'; options: DealOptions };

/** What a board's attributes ask for. */
export interface Setup {
  source: Source;
  storageKey: string | null;
  controls: NonNullable<BoardAttributes['controls']>;
  readonly: boolean;
}

export const ATTRIBUTES: readonly Name[] = [
  'code',
  'daily',
  'size',
  'level',
  'seed',
  'larger-regions',
  'lang',
  'theme',
  'storage-key',
  'controls',
  'readonly',
];

/** Each refuses whatever is not a puzzle of its game. */
const ENCODERS = { takuzu: encodeTakuzu, suguru: encodeSuguru } as Record<
  GameName,
  (puzzle: AnyPuzzle) => string
>;

type Attributed = Pick<Element, 'getAttribute'>;

/** An attribute's text, unless it is missing or blank. */
function text(element: Attributed, name: Name): string | undefined {
  return element.getAttribute(name)?.trim() || undefined;
}

function keyword<Word>(element: Attributed, name: Name, words: readonly Word[]): Word | undefined {
  const word = text(element, name)?.toLowerCase();
  return word === undefined ? undefined : choiceOption(name, word, words);
}

/** Vue and React 18 write `true` and `false` out as text. */
function flag(element: Attributed, name: Name): boolean {
  return element.getAttribute(name) !== null && keyword(element, name, ['true', 'false', name]) !== 'false';
}

/** The code in a link such as `https://example.org/takuzu/#p=CODE`, or else the text itself. */
export function codeIn(codeOrLink: string): string {
  return /[#&]p=([\w-]*)/.exec(codeOrLink)?.[1] ?? codeOrLink.trim();
}

function readSize(element: Attributed): number | undefined {
  const size = text(element, 'size');
  if (size === undefined) return undefined;
  const side = /^(\d+)(?:\s*[x×]\s*\1)?$/i.exec(size)?.[1];
  return wholeOption('size', side ? Number(side) : size, GENERATED_SIDES.min, GENERATED_SIDES.max);
}

function readSource(element: Attributed): Source {
  const code = element.getAttribute('code');
  if (code !== null) return { kind: 'fixed', code: codeIn(code) };
  const date = text(element, 'daily');
  if (date !== undefined && !/^(true|false|daily)$/i.test(date)) return { kind: 'daily', date };
  if (flag(element, 'daily')) return { kind: 'daily' };
  const options = {
    size: readSize(element),
    level: keyword(element, 'level', LEVELS),
    seed: text(element, 'seed'),
    largerRegions: flag(element, 'larger-regions'),
  };
  return { kind: 'generated', options };
}

/** Reads the attributes, or throws a `PuzzleError`. `puzzle` is the property, which comes before them. */
export function readSetup(element: Attributed, game: GameName, puzzle: AnyPuzzle | null): Setup {
  // The style sheet applies the theme, and would pass over a misspelt one in silence.
  keyword(element, 'theme', ['light', 'dark', 'auto']);
  return {
    source: puzzle === null ? readSource(element) : { kind: 'fixed', code: ENCODERS[game](puzzle) },
    storageKey: text(element, 'storage-key') ?? null,
    controls: keyword(element, 'controls', ['full', 'minimal', 'none'] as const) ?? 'full',
    readonly: flag(element, 'readonly'),
  };
}

/** The language of an element or of the nearest one around it that has any, and else English. */
export function localeOf(element: Element): Locale {
  const tag = element.closest('[lang]')?.getAttribute('lang');
  if (typeof tag === 'string') return matchLocale(tag) ?? 'en';
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? localeOf(root.host) : 'en';
}

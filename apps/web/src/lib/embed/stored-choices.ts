// Keeps the publisher's choices for as long as the tab is open.
import { decode, GAME_NAMES } from '@puzzles/games';
import { LEVELS, LOCALES, STARS } from '@puzzles/grid';
import { SYMBOLS, SYMMETRIES } from '@puzzles/grid/internal';
import { isFlag, isSide, listOf, oneOf, validFields, type Check } from '../forms/stored-fields';
import type { EmbedChoices } from './choices';

const KEY = 'puzzles:embed-choices';

function isCode(value: unknown): boolean {
  try {
    return Boolean(decode(value as string));
  } catch {
    return false;
  }
}

const isText: Check = (value) => typeof value === 'string';

const CHECKS: Record<keyof EmbedChoices, Check> = {
  game: oneOf(...GAME_NAMES),
  source: oneOf('fresh', 'daily', 'series', 'code'),
  series: isText,
  width: isSide,
  height: isSide,
  difficulty: oneOf(...STARS, ...LEVELS, 'master', 'week', 'rising'),
  week: listOf(7, oneOf(...STARS)),
  symmetry: oneOf('', ...SYMMETRIES),
  symbols: oneOf('', ...SYMBOLS),
  shareUrl: isText,
  largerRegions: isFlag,
  signs: isFlag,
  repeatLines: isFlag,
  code: isCode,
  locale: oneOf(...LOCALES),
  theme: oneOf('auto', 'light', 'dark'),
  controls: oneOf('full', 'minimal', 'none'),
  storageKey: (value) => value === null || isText(value),
  kind: oneOf('script', 'iframe'),
};

/** The stored choices, without any that are damaged. */
export function storedChoices(): Partial<EmbedChoices> {
  try {
    return validFields(CHECKS, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return {};
  }
}

/** Stores the choices, if the browser allows it. */
export function storeChoices(choices: Partial<EmbedChoices>): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(choices));
  } catch {
    // The page works without storage, and only starts afresh after a reload.
  }
}

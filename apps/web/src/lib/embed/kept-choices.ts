// Keeps the publisher's choices for as long as the tab is open.
import { decode, GAME_NAMES } from '@puzzles/games';
import { GENERATED_SIDES, LEVELS, LOCALES } from '@puzzles/grid';
import { SYMBOLS, SYMMETRIES } from '@puzzles/grid/internal';
import type { EmbedChoices } from './snippet';

type Check = (value: unknown) => boolean;

const KEY = 'puzzles:embed-choices';

function oneOf(...values: unknown[]): Check {
  return (value) => values.includes(value);
}

function between(min: number, max: number): Check {
  return (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
}

function isCode(value: unknown): boolean {
  try {
    return Boolean(decode(value as string));
  } catch {
    return false;
  }
}

const isText: Check = (value) => typeof value === 'string';
const isFlag = oneOf(true, false);
const isStars = between(1, 7);
const isSide = between(GENERATED_SIDES.min, GENERATED_SIDES.max);

const CHECKS: Record<keyof EmbedChoices, Check> = {
  game: oneOf(...GAME_NAMES),
  source: oneOf('fresh', 'daily', 'series', 'code'),
  series: isText,
  width: isSide,
  height: isSide,
  difficulty: (value) => isStars(value) || oneOf(...LEVELS, 'master', 'week', 'rising')(value),
  week: (value) => Array.isArray(value) && value.length === 7 && value.every(isStars),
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

/** The choices that were kept, without any that are damaged, or `null` if there are none. */
export function keptChoices(): Partial<EmbedChoices> | null {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? '') as Record<string, unknown>;
    const sound = Object.entries(CHECKS).filter(([name, check]) => check(stored[name]));
    return Object.fromEntries(sound.map(([name]) => [name, stored[name]]));
  } catch {
    return null;
  }
}

/** Keeps the choices, if the browser allows it. */
export function keepChoices(choices: Partial<EmbedChoices>): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(choices));
  } catch {
    // The page works without storage, and only starts afresh after a reload.
  }
}

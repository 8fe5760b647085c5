import { gameOfCode, type GameName, type Locale } from '@puzzles/grid';
import { fieldOf, unescapeUrl } from '@puzzles/grid/internal';
import { base } from '$app/paths';
import { page } from '$app/state';
import { prefixOf } from './prefix';

/** The link to a page such as `takuzu/daily/`, in the reader's language or another. */
export function linkTo(
  path: string,
  locale: Locale = (page.params.locale as Locale | undefined) ?? 'en',
): string {
  return base + prefixOf(locale) + path;
}

/** This page as `linkTo` takes it, with no base path or language. */
export function currentPath(): string {
  const route = (page.route.id ?? '')
    .replace('/[[locale=locale]]', '')
    .replace(/\[(\w+)[^\]]*\]/g, (_, name: keyof typeof page.params) => page.params[name] ?? '');
  return `${route}/`.slice(1);
}

/** The site's root as a full address. Only in the browser. */
export function siteUrl(): string {
  return new URL(`${base}/`, location.href).href;
}

/** The path, for `linkTo`, that opens the puzzle in a code. */
export function puzzlePath(code: string): string {
  return `${gameOfCode(code)}/#p=${code}`;
}

/** The path, for `linkTo`, of the daily of a date, or else of today's. */
export function dailyPath(game: GameName, date: string | null = null): string {
  return `${game}/daily/${date === null ? '' : `#d=${date}`}`;
}

/** The full link that Share copies. It names no language, so each reader gets their own. */
export function shareUrl(code: string): string {
  return siteUrl() + puzzlePath(code);
}

/** The value of `name` in a fragment such as `#p=CODE`. */
export function fragmentValue(hash: string, name: string): string | null {
  return fieldOf(unescapeUrl(hash), name) ?? null;
}

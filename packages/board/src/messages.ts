import type { Locale } from '@puzzles/grid';
import { catalogue } from '@puzzles/grid/internal';
import type { Wording } from '@puzzles/hints/lazy';
import type { messages as english } from './locales/en';

/** Everything that the board says, in one language. */
export type Messages = typeof english;

/** One language's words for the board. A game fetches the hints' wording itself when it needs it. */
export interface BasicLanguage {
  locale: Locale;
  messages: Messages;
  wording?: Wording;
}

/** One language's words for the board and its hints. */
export interface Language extends BasicLanguage {
  wording: Wording;
}

const loadMessages = catalogue<Messages>((locale) => import(`./locales/${locale}.ts`));

/** Downloads one language, and no other. */
export async function loadBasicLanguage(locale: Locale): Promise<BasicLanguage> {
  return { locale, messages: await loadMessages(locale) };
}

/** A calendar date such as `2026-12-25` in words. Both are read in UTC, so no time zone can shift it. */
export function formatDate(date: string, locale: Locale, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(locale === 'en' ? 'en-GB' : locale, {
    ...options,
    timeZone: 'UTC',
  });
}

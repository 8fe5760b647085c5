import type { Locale } from '@puzzles/grid';

/** A calendar date such as `2026-12-25` in words. Both are read in UTC, so no time zone can shift it. */
export function formatDate(date: string, locale: Locale, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(locale === 'en' ? 'en-GB' : locale, {
    ...options,
    timeZone: 'UTC',
  });
}

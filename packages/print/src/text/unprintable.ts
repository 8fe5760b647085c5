import { inFont } from './measures';
import { normaliseTitle } from './title';

/** What the fonts can print, for messages. */
export const PRINTABLE = 'Latin, Greek, Cyrillic and common symbols';

/** The first character of a title that a PDF cannot print, or `null`. It is quick enough to call at every keystroke. */
export function findUnprintable(title: string): string | null {
  return [...normaliseTitle(title)].find((character) => !inFont(character)) ?? null;
}

import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';

/** The most characters in a title. */
export const LONGEST_TITLE = 300;

/** Control characters, halves of surrogate pairs and non-characters: XML forbids them, and none shows. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u;

/** The error for a character of a title that cannot be printed. */
export function unprintableError(character: string, reason: string): PuzzleError {
  const codePoint = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return new PuzzleError(
    'BAD_OPTION',
    `The title holds ${quote(character)} (U+${codePoint}), which cannot be printed: ${reason}.`,
  );
}

/** A title as it is printed: composed (NFC) and on one line. */
export function normaliseTitle(value: unknown = ''): string {
  if (typeof value !== 'string') {
    throw new PuzzleError('BAD_OPTION', `title must be text, not ${quote(value)}.`);
  }
  return (
    value
      .normalize('NFC')
      // Soft hyphens, zero-width spaces, direction marks and the like come along unseen with pasted text.
      .replace(/[\u00ad\u200b\u200e\u2060\ufeff]/g, '')
      .replace(/[^\S\u00a0\u202f]+/g, ' ')
      .trim()
  );
}

/** The value of a `title` option; empty if there is none. */
export function titleOption(value: unknown): string {
  const title = normaliseTitle(value);
  if (title.length > LONGEST_TITLE) {
    throw new PuzzleError('BAD_OPTION', `title may have ${LONGEST_TITLE} characters, not ${title.length}.`);
  }
  const stray = NOT_TEXT.exec(title);
  if (stray) throw unprintableError(stray[0], 'it is not text');
  return title;
}

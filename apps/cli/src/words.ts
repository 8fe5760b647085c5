// Words that several commands write.
import type { Level } from '@puzzles/games';

/** What stands for the level of a puzzle that has none. */
export const BEYOND_EXPERT = 'beyond expert';

/** A proper puzzle's level. */
export function levelInWords(level: Level | null): string {
  return level ?? BEYOND_EXPERT;
}

/** Such as "1 star" or "3 stars". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A file's name or text with its control characters replaced, since they could change a terminal or break a column. */
export function withoutControls(text: string): string {
  return text.replace(/\p{Cc}/gu, '�');
}

/** Escapes the line ends and control characters that `JSON.stringify` leaves as they are in a seed or a file's name. */
export function onOneLine(json: string): string {
  return json.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

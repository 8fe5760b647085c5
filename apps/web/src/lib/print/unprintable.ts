import type { PrintMessages } from './messages';

const INVISIBLE = /[\p{C}\p{M}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

/** Says that a character cannot be printed. One that cannot be seen is named by its code point. */
export function unprintableMessage(character: string, words: PrintMessages): string {
  const codePoint = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return words.unprintable(INVISIBLE.test(character) ? `U+${codePoint}` : character);
}

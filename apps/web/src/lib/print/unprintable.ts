import type { PrintMessages } from './messages';

/** Says that a character cannot be printed. It gives the code point too, since the character may be invisible. */
export function unprintableMessage(character: string, words: PrintMessages): string {
  const codePoint = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return words.unprintable(character, `U+${codePoint}`);
}

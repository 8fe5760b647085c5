import type { Symbols } from '@puzzles/grid';

/** The symbols that the rows of a text are written in, or `null` for any other text, such as a code or a link. */
export function symbolsOfText(text: string): Symbols | null {
  const rows = text.split('\n').map((line) => line.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));
  const digitRows = rows.filter((row) => /^[01]+$/.test(row)).length;
  const letterRows = rows.filter((row) => /^[xo]+$/.test(row)).length;
  if (digitRows === letterRows) return null;
  return digitRows > letterRows ? 'digits' : 'letters';
}

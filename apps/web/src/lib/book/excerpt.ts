import { lineOfText } from '@puzzles/grid/internal';
import type { Refusal } from './refusal';

/** How many characters are shown on either side of the fault. A whole file may be one line. */
const REACH = 40;

/** The part of a book file's line that a refusal is about. */
export function excerptOf(text: string, { line, column = 1 }: Refusal): string | undefined {
  if (line === undefined) return undefined;
  const written = lineOfText(text, line);
  const start = Math.max(0, column - 1 - REACH);
  const end = start + 2 * REACH;
  return `${start > 0 ? '…' : ''}${written.slice(start, end).trim()}${end < written.length ? '…' : ''}`;
}

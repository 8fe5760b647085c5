import type { Hint, HintPart } from '@puzzles/hints/lazy';

/** A hint that is read one part at a time, and the part that the reader is at. */
export interface Reading {
  parts: readonly HintPart[];
  at: number;
  isLast: boolean;
}

/**
 * A deep what-if is read in parts, and so is another whose text has more than `mostCharacters`. Past the end is the
 * last part.
 */
export function readingOf(
  { technique, text, parts }: Hint,
  at: number,
  mostCharacters = Infinity,
): Reading | null {
  if (!parts || (technique !== 'deep-what-if' && text.length <= mostCharacters)) return null;
  const last = parts.length - 1;
  return { parts, at: Math.min(at, last), isLast: at >= last };
}

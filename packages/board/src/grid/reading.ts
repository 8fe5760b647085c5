import type { Hint, HintPart } from '@puzzles/hints/lazy';

/** A hint that is read one part at a time, and the part that the reader is at. */
export interface Reading {
  parts: readonly HintPart[];
  at: number;
  isLast: boolean;
}

/** Only a deep what-if is read in parts; any other hint is short enough to show whole. Past the end is the last part. */
export function readingOf({ technique, parts }: Hint, at: number): Reading | null {
  if (technique !== 'deep-what-if' || !parts) return null;
  const last = parts.length - 1;
  return { parts, at: Math.min(at, last), isLast: at >= last };
}

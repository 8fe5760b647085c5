import type { Puzzle } from '../games';
import type { Outcome } from './outcome';
import { judge } from './verdict';

/** Check each puzzle for a PDF. */
export interface PrintTask {
  name: 'print';
}

/** A printable puzzle as JSON. The PDF checks again, but knows no file or line to blame. */
export function admitOne(puzzle: Puzzle): Outcome {
  const { fault } = judge(puzzle);
  return fault ? { fault } : { text: JSON.stringify({ puzzle }) };
}

import type { Stars } from '@puzzles/games';
import type { Fingerprint } from '@puzzles/games/internal';
import type { Diagnostic } from '../status';

/** What came of one puzzle. It is ready to be written, so that the main thread has little left to do. */
export interface Outcome {
  /** The result, without a final newline. */
  text?: string;
  diagnostic?: Diagnostic;
  /** Of a generated puzzle, to tell whether it is a repeat. */
  fingerprint?: Fingerprint;
  /** Of a proper puzzle, if the results are to be sorted. */
  effort?: number;
  /** Likewise. */
  stars?: Stars;
}

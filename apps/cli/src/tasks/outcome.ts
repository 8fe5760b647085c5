import type { Fingerprint } from '../fingerprints';
import type { Status } from '../status';

/** Something to tell on standard error. */
export interface Fault {
  status: Status;
  message: string;
  /** The line within the puzzle's own text. */
  line?: number;
}

/** What came of one puzzle, ready to be written, so that the main thread has little left to do. */
export interface Outcome {
  /** The result, without a final newline. */
  text?: string;
  fault?: Fault;
  /** Of a new puzzle, to tell whether it is a repeat. */
  fingerprint?: Fingerprint;
}

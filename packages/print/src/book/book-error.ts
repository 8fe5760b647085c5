import { PuzzleError, type PuzzleErrorCode } from '@puzzles/grid';
import type { PerPage } from '../per-page';

/** What is wrong with a book, for programs that word it themselves. */
export type BookFault =
  | {
      kind:
        'json' | 'missing' | 'unknown' | 'value' | 'too-many' | 'too-long' | 'exhausted' | 'file' | 'puzzle';
    }
  | { kind: 'unprintable'; character: string }
  // `first` is the place where the same puzzle stands first.
  | { kind: 'repeat'; first: string }
  // The cells would be `millimetres` wide. They would be wide enough with `perPage`, or on `trim`.
  | { kind: 'cells'; millimetres: number; perPage: PerPage | null; trim: string | null };

/** A refusal of a book or a book file. Its message starts with the place. */
export class BookError extends PuzzleError {
  /** The field at fault, such as `chapters[2].stars`; empty for the book as a whole. */
  readonly place: string;
  readonly fault: BookFault;
  /** @internal Where in its `line` a fault in a book file's JSON is, counted from 1. */
  declare readonly column?: number;

  constructor(code: PuzzleErrorCode, place: string, fault: BookFault, message: string) {
    super(code, place ? `${place}: ${message}` : message);
    this.place = place;
    this.fault = fault;
  }

  /** Without this, every `PuzzleError` would count as one, by the check that it inherits. */
  static override [Symbol.hasInstance](value: unknown): value is BookError {
    return value instanceof PuzzleError && 'place' in value && 'fault' in value;
  }
}

/** Runs `work`, and gives any refusal this place and kind. */
export function atPlace<Result>(place: string, kind: 'value' | 'puzzle', work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PuzzleError) || error instanceof BookError) throw error;
    throw new BookError(error.code, place, { kind }, error.message);
  }
}

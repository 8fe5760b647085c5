import { PuzzleError, resultOrRefusal } from '../checks/error';
import { codeOfFault, sayFault, type Fault } from './faults';

/** What a reader's error has as its `cause`. It is not promised to programs, which branch on `code`. */
interface Cause {
  fault?: Fault;
  /** The puzzle as written, if only a copying mistake makes it malformed. */
  draft?: unknown;
}

const causeOf = ({ cause }: PuzzleError): Cause => Object(cause);

/** What is wrong with the text that this error refuses. A damaged code has only its error's `code`. */
export function faultOf(error: PuzzleError): Fault | undefined {
  return causeOf(error).fault;
}

/** The malformed puzzle that `withDraft` gave this error. */
export function draftOf(error: PuzzleError): unknown {
  return causeOf(error).draft;
}

/** The error for a fault. A reader that does not know its line leaves that to `atLine`. */
export function badText(line: number | undefined, ...fault: Fault): PuzzleError {
  return Object.assign(new PuzzleError(codeOfFault(fault), sayFault(fault), { line }), { cause: { fault } });
}

/** The error, carrying the malformed puzzle that it refuses. */
export function withDraft(error: PuzzleError, draft: unknown): PuzzleError {
  return Object.assign(error, { cause: { ...causeOf(error), draft } });
}

/** The same refusal, of another line. */
export function movedToLine(error: PuzzleError, line: number): PuzzleError {
  const moved = new PuzzleError(error.code, error.message.replace(/^Line \d+: /, ''), { line });
  return Object.assign(moved, { cause: error.cause });
}

/** Runs `read`, and adds `line` to any PuzzleError that has none. */
export function atLine<Result>(line: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof PuzzleError && error.line === undefined ? movedToLine(error, line) : error;
  }
}

/** Runs the checks of a puzzle that JSON gave, so that a refusal keeps its code and gains a fault. */
export function checkingJson(check: () => void): void {
  try {
    check();
  } catch (error) {
    if (!(error instanceof PuzzleError) || faultOf(error)) throw error;
    throw Object.assign(error, { cause: { fault: ['jsonValue', error.message] } satisfies Cause });
  }
}

/**
 * Tries each way to interpret a text. Returns the different puzzles that came out, and the errors of the
 * ways that failed, both in order.
 */
export function tryReadings<Way, Puzzle>(
  ways: readonly Way[],
  read: (way: Way) => Puzzle,
): { puzzles: Puzzle[]; refusals: PuzzleError[] } {
  const puzzles = new Map<string, Puzzle>();
  const refusals: PuzzleError[] = [];
  for (const way of ways) {
    const result = resultOrRefusal(() => read(way));
    if (result instanceof PuzzleError) refusals.push(result);
    else puzzles.set(JSON.stringify(result), result);
  }
  return { puzzles: [...puzzles.values()], refusals };
}

import { expect } from 'vitest';
import { PuzzleError } from '../checks/error';

/** The PuzzleError that `work` throws. Anything else fails the test. */
export function refusal(work: () => unknown): PuzzleError {
  let result: unknown;
  try {
    result = work();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
  throw new Error(`Expected a refusal, but got ${JSON.stringify(result)}.`);
}

/** `accepted`, or the code and message with which `work` is refused. Any other error is thrown on. */
export function outcome(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (error instanceof PuzzleError) return `${error.code}: ${error.message}`;
    throw error;
  }
  return 'accepted';
}

/** What `toThrow` should find in a `PuzzleError`. */
export function refusedAs(code: string, cause = '') {
  return expect.objectContaining({ name: 'PuzzleError', code, message: expect.stringContaining(cause) });
}

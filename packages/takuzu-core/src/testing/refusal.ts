import { PuzzleError } from '@puzzles/grid';

/** The code and message with which a call is refused. Any other error is thrown on. */
export function refusal(call: () => unknown): string {
  try {
    call();
  } catch (error) {
    if (error instanceof PuzzleError) return `${error.code}: ${error.message}`;
    throw error;
  }
  return 'accepted';
}

import { PuzzleError } from '@puzzles/practice';

/** Reads a snapshot, or gives `null` if it is refused. The learner then starts afresh, which loses only this step. */
export function unlessDamaged<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof PuzzleError) return null;
    throw error;
  }
}

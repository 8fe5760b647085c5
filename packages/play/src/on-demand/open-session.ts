import { prove } from '@puzzles/games';
import type { AnyPuzzle } from '../board';
import { Session, type SessionOptions } from '../session';

/**
 * Starts a session from a bare puzzle, by first solving and grading it. This is not part of the constructor,
 * so that a page which only plays generated puzzles does not download the solvers and counters.
 *
 * @throws `NOT_UNIQUE` unless the puzzle has exactly one solution, or `GAVE_UP` if that stays unknown.
 */
export function openSession(puzzle: AnyPuzzle, options: SessionOptions = {}): Session {
  return new Session(prove(puzzle), options);
}

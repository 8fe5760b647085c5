import { prove } from '@puzzles/games';
import type { AnyPosition, AnyPuzzle } from '../board';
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

/**
 * The position with each true digit back in the notes that a wrong digit nearby removed it from. The player did not
 * take those out, so they are not counted as mistakes.
 */
export function withTakenNotes(puzzle: AnyPuzzle, position: AnyPosition): AnyPosition {
  const session = openSession(puzzle);
  session.setPosition(position);
  session.check();
  const { grid, notes } = session.position;
  const restored = notes?.map((digits, cell) => {
    const digit = Number(session.solution[cell]);
    const isTaken =
      digits.length > 0 && !digits.includes(digit) && !session.shownFaults.get(cell)?.includes('lost-note');
    return isTaken ? [...digits, digit].sort((a, b) => a - b) : digits;
  });
  return (restored ? { grid, notes: restored } : position) as AnyPosition;
}

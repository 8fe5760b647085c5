import { prove, PuzzleError, rate, type Proved, type Puzzle, type Stars } from '@puzzles/games';
import { quote } from '@puzzles/grid/internal';
import { puzzleIn, type Printable } from '../games';

const MAX_PUZZLES = 1000;

/** A puzzle of a pack that is known to have exactly one solution. */
export interface PackEntry extends Proved {
  /** Its place in the pack, from 1. */
  place: number;
  /** Left out if the pack shows none. */
  stars?: Stars;
}

/** Runs `work` on the puzzle at `place`, and names that place in the message of any refusal. */
function namingPuzzle<Result>(place: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const name = `Puzzle ${place}`;
    const { code, message } = error;
    const named = message.replace(/^This puzzle\b/, name);
    throw new PuzzleError(code, named === message ? `${name}: ${message}` : named);
  }
}

/** Checks that `items` is a list of well-formed puzzles, and names the first that is not. */
export function checkPuzzles(items: readonly Printable[]): Puzzle[] {
  if (!Array.isArray(items)) {
    throw new PuzzleError('BAD_OPTION', `The puzzles must be in an array, not ${quote(items)}.`);
  }
  if (items.length === 0) throw new PuzzleError('BAD_OPTION', 'A PDF needs at least one puzzle.');
  if (items.length > MAX_PUZZLES) {
    throw new PuzzleError(
      'TOO_LARGE',
      `A PDF holds at most ${MAX_PUZZLES.toLocaleString('en')} puzzles, not ${items.length}.`,
    );
  }
  return Array.from(items, (item: Printable, index) => namingPuzzle(index + 1, () => puzzleIn(item)));
}

/** Solves, grades and rates a puzzle afresh: a solution or level that came with it is not trusted. */
export function proveEntry(puzzle: Puzzle, place: number, withStars: boolean): PackEntry {
  return namingPuzzle(place, () => ({
    ...prove(puzzle),
    place,
    stars: withStars ? rate(puzzle)?.stars : undefined,
  }));
}

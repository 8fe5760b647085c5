import { PuzzleError, type Level, type Symbols } from '@puzzles/grid';
import { quote, settleCount } from '@puzzles/grid/internal';
import type { Board, Grid, Printable } from './games/board';
import { openBoard } from './games/open-board';

const MOST_PUZZLES = 1000;

/** A puzzle of a pack that is known to have exactly one solution. */
export interface Entry {
  board: Board;
  /** Its place in the pack, from 1. */
  place: number;
  solution: Grid;
  level: Level | null;
}

/** Checks that `puzzles` is a list of well-formed puzzles, and names the first that is not. */
export function openBoards(puzzles: readonly Printable[], symbols: Symbols): Board[] {
  if (!Array.isArray(puzzles)) {
    throw new PuzzleError('BAD_OPTION', `The puzzles must be in an array, not ${quote(puzzles)}.`);
  }
  if (puzzles.length === 0) throw new PuzzleError('BAD_OPTION', 'A PDF needs at least one puzzle.');
  if (puzzles.length > MOST_PUZZLES) {
    throw new PuzzleError('TOO_LARGE', `A PDF holds at most 1,000 puzzles, not ${puzzles.length}.`);
  }
  return Array.from(puzzles, (item: Printable, index) => {
    try {
      return openBoard(item, symbols);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      throw new PuzzleError(error.code, `Puzzle ${index + 1}: ${error.message}`);
    }
  });
}

/** Counts and grades a puzzle afresh: a solution or level that came with it is not trusted. */
export function proveUnique(board: Board, place: number): Entry {
  const { count, gaveUp, solutions } = settleCount(board.countSolutions(), board.solve);
  if (gaveUp) {
    throw new PuzzleError('GAVE_UP', `Puzzle ${place} took too much work to prove that it has one solution.`);
  }
  if (count !== 1) {
    const found = count === 0 ? 'no solution' : 'more than one solution';
    throw new PuzzleError('NOT_UNIQUE', `Puzzle ${place} has ${found}, so it cannot be printed.`);
  }
  return { board, place, solution: solutions[0], level: board.grade() };
}

import type { Puzzle } from '@puzzles/games';
import { PuzzleError } from '@puzzles/grid';
import type { AnyPosition } from '@puzzles/hints/lazy';
import { decodePosition } from '@puzzles/play';

/** A puzzle that came from a game, by a link with `p` and perhaps `at`. */
export interface LinkedGame {
  puzzle: Puzzle;
  /** The link's `at`, as it was written. */
  at: string | null;
  /** `null` without an `at`, or with a damaged one. */
  position: AnyPosition | null;
}

export function linkedGame(puzzle: Puzzle, at: string | null): LinkedGame {
  try {
    return { puzzle, at, position: at === null ? null : (decodePosition(puzzle, at) as AnyPosition) };
  } catch (error) {
    if (error instanceof PuzzleError) return { puzzle, at, position: null };
    throw error;
  }
}

import { applyHint, findClues, type AnyPosition, type Clue } from '@puzzles/hints/lazy';
import { boardOf, moveBetween, type AnyPuzzle, type Move } from '@puzzles/play';

/** One step of the explained solution: why, and what it does to the board. */
export interface Stride {
  clue: Clue;
  move: Move;
}

/** Every step from the givens on. If the techniques run out, the last is `stuck` and does nothing. */
export function walk(puzzle: AnyPuzzle): Stride[] {
  let position: AnyPosition = { grid: puzzle.givens };
  return findClues(puzzle).map((clue) => {
    const before = boardOf(position);
    position = applyHint(puzzle, position, clue);
    return { clue, move: moveBetween(before, boardOf(position)) };
  });
}

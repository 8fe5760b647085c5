import type { Hint } from './clue';
import { gameOf, type AnyPosition, type AnyPuzzle } from './games';
import { checkPosition, type Fits } from './position';
import { suguruMover } from './suguru/mover';
import { takuzuMover } from './takuzu/mover';

/** The part of a hint or clue that says what to change. */
export type Change = Pick<Hint, 'kind' | 'focus' | 'place' | 'eliminate' | 'restore'>;

/** What checking and changing a position needs from a game. Unlike a `Reasoner`, it brings in no solver. */
export interface Mover {
  checkPuzzle(puzzle: AnyPuzzle): void;
  valuesOf(puzzle: AnyPuzzle): Fits;
  /** The position with its new `grid`, and whatever else the change does to it. */
  settle(puzzle: AnyPuzzle, position: AnyPosition, grid: AnyPosition['grid'], change: Change): AnyPosition;
}

/** A puzzle's game, after checking the puzzle. */
export function moverOf(puzzle: AnyPuzzle): Mover {
  const mover = { takuzu: takuzuMover, suguru: suguruMover }[gameOf(puzzle)];
  mover.checkPuzzle(puzzle);
  return mover;
}

/** Refuses a malformed puzzle, or a position that is not one of that puzzle. */
export function checkBoard(puzzle: AnyPuzzle, position: AnyPosition): void {
  checkPosition(puzzle, position, moverOf(puzzle).valuesOf(puzzle));
}

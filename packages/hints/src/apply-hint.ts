import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import type * as suguru from '@puzzles/suguru-core';
import type * as takuzu from '@puzzles/takuzu-core';
import type { Clue, Hint, Placement } from './clue';
import type { AnyPosition, AnyPuzzle } from './games';
import { moverOf, type Change } from './mover';
import { checkPosition, type Fits } from './position';

function checkChange({ givens }: AnyPuzzle, change: Change, fits: Fits): void {
  if (typeof change !== 'object' || change === null) {
    throw new PuzzleError('BAD_OPTION', `A hint is an object, not ${quote(change)}.`);
  }
  const free = (cell: number): boolean => Number.isInteger(cell) && givens[cell] === null;
  const possible = (entry: Placement): boolean => free(entry?.cell) && fits(entry.cell, entry.value);
  for (const name of ['focus', 'place', 'eliminate', 'restore'] as const) {
    const list = change[name];
    const sound =
      Array.isArray(list) &&
      (name === 'focus' ? [...change[name]].every(free) : [...change[name]].every(possible));
    if (!sound) throw new PuzzleError('BAD_OPTION', `The hint's ${name} does not fit this puzzle.`);
  }
}

/** The Takuzu position after a hint: its pieces are placed, or its mistake is cleared. */
export function applyHint(
  puzzle: takuzu.Puzzle,
  position: takuzu.Position,
  hint: Hint | Clue,
): takuzu.Position;
/**
 * The Suguru position after a hint. A mistake is cleared and a lost note restored. A placed digit leaves
 * the notes of the cells that see it. An elimination is written into the notes, even where there were none.
 */
export function applyHint(
  puzzle: suguru.Puzzle,
  position: suguru.Position,
  hint: Hint | Clue,
): suguru.Position;
/** The position of either game after a hint. */
export function applyHint(puzzle: AnyPuzzle, position: AnyPosition, hint: Hint | Clue): AnyPosition;
export function applyHint(puzzle: AnyPuzzle, position: AnyPosition, hint: Hint | Clue): AnyPosition {
  const mover = moverOf(puzzle);
  const fits = mover.valuesOf(puzzle);
  checkPosition(puzzle, position, fits);
  checkChange(puzzle, hint, fits);
  const grid = [...position.grid];
  if (hint.kind === 'mistake') for (const cell of hint.focus) grid[cell] = null;
  for (const { cell, value } of hint.place) grid[cell] = value;
  return mover.settle(puzzle, position, grid, hint);
}

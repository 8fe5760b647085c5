import { cellName, PuzzleError } from '@puzzles/grid';
import { checkCellList, quote } from '@puzzles/grid/internal';
import type { AnyPosition, AnyPuzzle } from './games';

function checkNotes({ width, givens }: AnyPuzzle, notes: unknown, fits: Fits): void {
  checkCellList('notes', notes, givens.length);
  for (const [cell, digits] of notes.entries()) {
    if (Array.isArray(digits) && [...digits].every((digit) => fits(cell, digit))) continue;
    throw new PuzzleError(
      'BAD_PUZZLE',
      `The notes of ${cellName(cell, width)} must be an array of digits up to its region's size.`,
    );
  }
}

/** Whether a value is one that a cell could hold. */
export type Fits = (cell: number, value: unknown) => boolean;

/** Refuses a position that is not one of this well-formed puzzle. */
export function checkPosition(puzzle: AnyPuzzle, position: AnyPosition, fits: Fits): void {
  if (typeof position !== 'object' || position === null || Array.isArray(position)) {
    throw new PuzzleError('BAD_PUZZLE', `A position is an object with a grid, not ${quote(position)}.`);
  }
  const { width, givens } = puzzle;
  checkCellList('grid', position.grid, givens.length);
  for (const [cell, value] of position.grid.entries()) {
    const given = givens[cell];
    if (given === null ? value === null || fits(cell, value) : value === given) continue;
    const expected = given === null ? 'null or a value that fits it' : `its given ${given}`;
    throw new PuzzleError(
      'BAD_PUZZLE',
      `${cellName(cell, width)} in grid must be ${expected}, not ${quote(value)}.`,
    );
  }
  if ('notes' in position && position.notes !== undefined) checkNotes(puzzle, position.notes, fits);
}

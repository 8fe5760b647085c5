import { cellName, PuzzleError } from '@puzzles/grid';
import { checkCellList, quote } from '@puzzles/grid/internal';
import type { AnyPosition, AnyPuzzle } from './board';
import type { Rules } from './games/rules';

/** Refuses a position that changes a given, or holds an entry or note that its cell cannot take. */
export function checkPosition({ givens, width }: AnyPuzzle, rules: Rules, position: AnyPosition): void {
  checkCellList('grid', position?.grid, givens.length);
  if (position.notes !== undefined) checkCellList('notes', position.notes, givens.length);
  givens.forEach((given, cell) => {
    const fits = (entry: number): boolean => rules.valuesAt(cell).includes(entry);
    const refuse = (what: string): never => {
      throw new PuzzleError('BAD_PUZZLE', `${cellName(cell, width)} cannot hold ${what}.`);
    };
    const value = position.grid[cell];
    const notes = position.notes ? position.notes[cell] : [];
    if (value !== given && (given !== null || !fits(value as number))) refuse(quote(value));
    if (!Array.isArray(notes) || !notes.every(fits)) refuse('those notes');
  });
}

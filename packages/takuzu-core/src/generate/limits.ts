// Orders that surely have no puzzle, which a search would take its whole budget to find out.
import { PuzzleError } from '@puzzles/grid';
import type { Order } from './search';

/** How many legal lines there are of a length. Longer ones have more than any generated board needs. */
const LINES_OF_LENGTH: Partial<Record<number, number>> = { 4: 6, 5: 14, 6: 14 };

/** Refuses a board with more lines than there are different ones. */
export function checkLinesCanDiffer({ width, height }: Order): void {
  const length = Math.min(width, height);
  const most = LINES_OF_LENGTH[length] ?? Infinity;
  if (Math.max(width, height) <= most) return;
  throw new PuzzleError(
    'GAVE_UP',
    `Found no Takuzu of ${width}×${height}: only ${most} lines of ${length} cells differ. Let lines repeat, or try another size.`,
  );
}

/** Whether the lines are too short for `last-of-kind`, which needs three of one kind and three of the other. */
export function lacksMedium({ width, height, withSigns, extraDisc }: Order): boolean {
  return Math.max(width, height) < 6 && !withSigns && !extraDisc;
}

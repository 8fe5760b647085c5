// Requests that surely have no puzzle, which a search would take its whole budget to find out.
import { PuzzleError } from '@puzzles/grid';
import { LINES_OF_LENGTH, linesCanDiffer } from '@puzzles/grid/internal';
import type { BoardSpec } from './search';

/** Refuses a board with more lines than there are different ones. */
export function checkLinesCanDiffer({ width, height }: BoardSpec): void {
  if (linesCanDiffer({ width, height })) return;
  const length = Math.min(width, height);
  throw new PuzzleError(
    'GAVE_UP',
    `Found no Takuzu of ${width}×${height}: only ${LINES_OF_LENGTH[length]} lines of ${length} cells differ. Let lines repeat, or try another size.`,
  );
}

/** Whether the lines are too short for `last-of-kind`, which needs three of one kind and three of the other. */
export function lacksMedium({ width, height, withSigns, extraDisc }: BoardSpec): boolean {
  return Math.max(width, height) < 6 && !withSigns && !extraDisc;
}

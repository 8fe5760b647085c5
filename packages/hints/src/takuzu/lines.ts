import { columnName } from '@puzzles/grid';
import type { Line, Puzzle } from '@puzzles/takuzu-core';
import type { NamedLine } from '../wording';

/** The row that a cell is in. */
export function rowOf({ width }: Puzzle, cell: number): Line {
  return { direction: 'row', index: Math.floor(cell / width) };
}

/** The most pieces of one kind that a line may hold. */
export function shareOf({ width, height }: Puzzle, { direction }: Line): number {
  return Math.ceil((direction === 'row' ? width : height) / 2);
}

/** A line as people see it. */
export function nameLine({ direction, index }: Line): NamedLine {
  return { direction, name: direction === 'row' ? String(index + 1) : columnName(index) };
}

import { cellName } from '@puzzles/grid';
import { spanName } from '@puzzles/grid/internal';
import type { AnyPuzzle } from './games';

/** The names of some cells, in reading order. */
export function nameCells({ width }: AnyPuzzle, cells: readonly number[]): string[] {
  return [...cells].sort((a, b) => a - b).map((cell) => cellName(cell, width));
}

/** A stretch of a line, or a region, as the board names it too. */
export function nameSpan({ width }: AnyPuzzle, cells: readonly number[]): string {
  return spanName(cells, width);
}

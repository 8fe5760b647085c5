import type { Puzzle } from '@puzzles/games';
import { cellName } from '@puzzles/grid';
import { spanName } from '@puzzles/grid/internal';

/** The names of some cells, in reading order. */
export function nameCells({ width }: Puzzle, cells: readonly number[]): string[] {
  return [...cells].sort((a, b) => a - b).map((cell) => cellName(cell, width));
}

/** A region, by its first cell. Its two ends would read as a rectangle. The board's labels do the same. */
export function nameRegion({ width }: Puzzle, cells: readonly number[]): string {
  return cellName(Math.min(...cells), width);
}

/** A stretch of a line, by its two ends. */
export function nameSpan({ width }: Puzzle, cells: readonly number[]): string {
  return spanName(cells, width);
}

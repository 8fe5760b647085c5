import type { Puzzle } from '@puzzles/games';
import { cellName } from '@puzzles/grid';
import { spanName } from '@puzzles/grid/internal';

/** The names of some cells, in reading order. */
export function nameCells({ width }: Puzzle, cells: readonly number[]): string[] {
  return [...cells].sort((a, b) => a - b).map((cell) => cellName(cell, width));
}

/** Names a region by its first cell, as the board's labels do. A span such as `B1–C2` would read as a rectangle. */
export function nameRegion({ width }: Puzzle, cells: readonly number[]): string {
  return cellName(Math.min(...cells), width);
}

/** A stretch of a line, by its two ends. */
export function nameSpan({ width }: Puzzle, cells: readonly number[]): string {
  return spanName(cells, width);
}

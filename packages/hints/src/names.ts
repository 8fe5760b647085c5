import type { Puzzle } from '@puzzles/games';
import { cellName } from '@puzzles/grid';
import { spanName } from '@puzzles/grid/internal';

/** The names of some cells, in reading order. */
export function nameCells({ width }: Puzzle, cells: readonly number[]): string[] {
  return [...cells].sort((a, b) => a - b).map((cell) => cellName(cell, width));
}

/** A stretch of a line, or a region, by its two ends. The board's labels name it the same way. */
export function nameSpan({ width }: Puzzle, cells: readonly number[]): string {
  return spanName(cells, width);
}

import { cellName } from '@puzzles/grid';
import type { AnyPuzzle } from './games';

/** The names of some cells, in reading order. */
export function nameCells({ width }: AnyPuzzle, cells: readonly number[]): string[] {
  return [...cells].sort((a, b) => a - b).map((cell) => cellName(cell, width));
}

/** A stretch of a line, or a region, by its first and last cell: `B1–C2`. */
export function nameSpan(puzzle: AnyPuzzle, cells: readonly number[]): string {
  return nameCells(puzzle, [...new Set([Math.min(...cells), Math.max(...cells)])]).join('–');
}

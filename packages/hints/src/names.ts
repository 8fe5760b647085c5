import { cellName } from '@puzzles/grid';
import type { AnyPuzzle } from './games';

/** The names of some cells, in reading order. */
export function nameCells({ width }: AnyPuzzle, cells: readonly number[]): string[] {
  return [...cells].sort((a, b) => a - b).map((cell) => cellName(cell, width));
}

/**
 * A stretch of a line, or a region, by the two cells that span most of it: `B1–C2`.
 * Its first and last cell would not do, as they can make a bent region sound straight.
 */
export function nameSpan(puzzle: AnyPuzzle, cells: readonly number[]): string {
  const { width } = puzzle;
  const spanned = ([from, to]: number[]): number =>
    (Math.abs((to % width) - (from % width)) + 1) * (Math.floor(to / width) - Math.floor(from / width) + 1);
  const pairs = cells.flatMap((from) => cells.filter((to) => to >= from).map((to) => [from, to]));
  const ends = pairs.reduce((best, pair) => (spanned(pair) > spanned(best) ? pair : best));
  return nameCells(puzzle, [...new Set(ends)]).join('–');
}

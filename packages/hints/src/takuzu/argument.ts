// What the arguments about a line have in common.
import type { Grid, Piece, Placement, Sign } from '@puzzles/takuzu-core';
import type { Statement } from '../wording';

/**
 * Why some of a step's pieces follow. "Every way to finish the line agrees" is nothing a player can
 * check, so a hint gives one short argument and places only what that argument proves.
 */
export interface Argument {
  place: Placement[];
  evidence: number[];
  signs?: Sign[];
  reasons: Statement[];
  /** Whether it rests on comparing the line with finished ones. */
  compares?: boolean;
  /** Whether it leaves the player to try every way to finish the line. */
  triesEveryWay?: boolean;
}

/**
 * Cells side by side that need a piece of some kind. Any three cells without that kind need one,
 * or they would be three alike.
 */
export interface Stretch {
  cells: number[];
  empty: number[];
}

/** Every three cells of a line that lack `kind`. */
export function stretchesLackingKind(grid: Grid, line: number[], { kind }: { kind: Piece }): Stretch[] {
  return line
    .slice(2)
    .map((_, start) => line.slice(start, start + 3))
    .filter((cells) => cells.every((cell) => grid[cell] !== kind))
    .map((cells) => ({ cells, empty: cells.filter((cell) => grid[cell] === null) }));
}

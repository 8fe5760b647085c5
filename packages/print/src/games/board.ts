import type { GameName, Level } from '@puzzles/grid';
import type { Deduced, Tally } from '@puzzles/grid/internal';
import type { Puzzle as Suguru } from '@puzzles/suguru-core';
import type { Puzzle as Takuzu } from '@puzzles/takuzu-core';
import type { Messages } from '../messages';
import type { Shape } from '../shape';

/** A puzzle of either game. */
export type AnyPuzzle = Takuzu | Suguru;

/** A puzzle, or anything that holds one under `puzzle`, such as a result of `generate`. */
export type Printable = AnyPuzzle | { readonly puzzle: AnyPuzzle };

/** A board's cells in reading order; `null` is empty. */
export type Grid = readonly (number | null)[];

/** The centre and side of a cell, and whether it holds a given. */
export interface Spot {
  x: number;
  y: number;
  side: number;
  given: boolean;
}

/** A well-formed puzzle, with all that printing needs to know about its game. */
export interface Board {
  game: GameName;
  width: number;
  height: number;
  givens: Grid;
  /** Whether givens are shaded even while there is nothing else on the board. */
  alwaysShaded: boolean;
  /** Whether a heavy border runs between two neighbouring cells. */
  divides(cell: number, neighbour: number): boolean;
  drawValue(value: number, spot: Spot): Shape;
  /** The sentences that state this puzzle's rules. */
  rules(messages: Messages): string[];
  /** What a solver must be told about this puzzle in particular. */
  remarks(messages: Messages): string[];
  /** Refuses a grid that does not fit the board. */
  checkGrid(grid: Grid): void;
  countSolutions(): Tally<Grid>;
  grade(): Level | null;
  solve(): Deduced<Grid>;
  encode(): string;
  puzzleNumber(): number;
}

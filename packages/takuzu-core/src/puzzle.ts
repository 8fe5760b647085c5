import { PuzzleError } from '@puzzles/grid';
import { checkCells, checkPositionCells, checkShape, quote, type CellRule } from '@puzzles/grid/internal';
import { checkExtraRules, type Sign } from './signs';

/** A ring (0) or a disc (1). */
export type Piece = 0 | 1;

/** A board's cells in reading order; `null` is empty. */
export type Grid = readonly (Piece | null)[];

/** A Takuzu puzzle, as plain data. */
export interface Puzzle {
  game: 'takuzu';
  width: number;
  height: number;
  givens: Grid;
  /** Whether no two rows, and no two columns, may be the same. */
  distinctLines: boolean;
  /** The signs between its cells, sorted by `cells`. Left out if it has none. */
  signs?: readonly Sign[];
  /** Whether a line of odd length has one disc more than rings. If left out, either kind may have one more. */
  extraDisc?: true;
}

/** A board being solved. Its `grid` includes the givens. */
export interface Position {
  grid: Grid;
}

const PIECE_RULE: CellRule = {
  allows: (value) => value === 0 || value === 1,
  expected: () => '0, 1 or null',
};

/** Refuses a grid that does not fit the puzzle's board. */
export function checkGrid(puzzle: Puzzle, grid: unknown, name = 'grid'): asserts grid is Grid {
  checkCells(puzzle, name, grid, PIECE_RULE);
}

/** Refuses anything that is not a well-formed Takuzu. Givens that merely break a rule pass. */
export function checkPuzzle(puzzle: Puzzle): void {
  checkShape(puzzle, 'takuzu');
  checkGrid(puzzle, puzzle.givens, 'givens');
  if (typeof puzzle.distinctLines !== 'boolean') {
    throw new PuzzleError(
      'BAD_PUZZLE',
      `distinctLines must be true or false, not ${quote(puzzle.distinctLines)}.`,
    );
  }
  checkExtraRules(puzzle);
}

/** Refuses a malformed puzzle, and a position that does not fit its board or has lost a given. */
export function checkPosition(puzzle: Puzzle, position: Position): void {
  checkPuzzle(puzzle);
  checkPositionCells(puzzle, position, PIECE_RULE);
}

/** Both kinds, ring first. */
export const PIECES: readonly Piece[] = [0, 1];

/** The other kind. */
export function opposite(kind: Piece): Piece {
  return (1 - kind) as Piece;
}

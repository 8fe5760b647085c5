import { cellName, PuzzleError } from '@puzzles/grid';
import { checkCellList, checkShape, quote } from '@puzzles/grid/internal';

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
}

/** A board being solved. Its `grid` includes the givens. */
export interface Position {
  grid: Grid;
}

/** Refuses a grid that does not fit the puzzle's board. */
export function checkGrid({ width, height }: Puzzle, grid: unknown, name = 'grid'): asserts grid is Grid {
  checkCellList(name, grid, width * height);
  for (let cell = 0; cell < grid.length; cell++) {
    const value = grid[cell];
    if (value === null || value === 0 || value === 1) continue;
    throw new PuzzleError(
      'BAD_PUZZLE',
      `${cellName(cell, width)} in ${name} must be 0, 1 or null, not ${quote(value)}.`,
    );
  }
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
}

/** Refuses a malformed puzzle, and a position that does not fit its board or has lost a given. */
export function checkPosition(puzzle: Puzzle, position: Position): void {
  checkPuzzle(puzzle);
  if (typeof position !== 'object' || position === null || Array.isArray(position)) {
    throw new PuzzleError('BAD_PUZZLE', `A position is an object with a grid, not ${quote(position)}.`);
  }
  checkGrid(puzzle, position.grid);
  const lost = puzzle.givens.findIndex((given, cell) => given !== null && given !== position.grid[cell]);
  if (lost >= 0) {
    throw new PuzzleError('BAD_PUZZLE', `The grid must keep the given in ${cellName(lost, puzzle.width)}.`);
  }
}

/** Both kinds, ring first. */
export const PIECES: readonly Piece[] = [0, 1];

/** The other kind. */
export function opposite(kind: Piece): Piece {
  return (1 - kind) as Piece;
}

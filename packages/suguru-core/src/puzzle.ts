import { cellName, PuzzleError } from '@puzzles/grid';
import { checkCellList, checkShape, connectRegions, MAX_REGION_SIZE, quote } from '@puzzles/grid/internal';

/** A board's cells in reading order; `null` is empty. */
export type Grid = readonly (number | null)[];

/** A Suguru puzzle, as plain data. */
export interface Puzzle {
  game: 'suguru';
  width: number;
  height: number;
  /** Each cell's region, numbered from 0 in order of first appearance. */
  regions: readonly number[];
  givens: Grid;
}

/** A board being solved. Its `grid` includes the givens. */
export interface Position {
  grid: Grid;
  /** Each cell's pencil marks; `[]` is none. A digit missing from a cell's marks counts as eliminated. */
  notes?: readonly (readonly number[])[];
}

function checkRegions({ width, height, regions }: Puzzle): void {
  checkCellList('regions', regions, width * height);
  const connected = connectRegions(width, height, (cell, other) => regions[cell] === regions[other]);
  const sizes = new Uint16Array(regions.length);
  for (let cell = 0; cell < regions.length; cell++) {
    const region = regions[cell];
    if (region !== connected[cell]) {
      const name = cellName(cell, width);
      throw new PuzzleError(
        'BAD_PUZZLE',
        regions.indexOf(region) >= 0 && regions.indexOf(region) < cell
          ? `Region ${region} is in pieces: ${name} is cut off from its first cell.`
          : `Regions are numbered from 0 in order of first appearance, so ${name} must be in ${connected[cell]}, not ${quote(region)}.`,
      );
    }
    if (++sizes[region] > MAX_REGION_SIZE) {
      throw new PuzzleError(
        'TOO_LARGE',
        `The region of ${cellName(cell, width)} has more than ${MAX_REGION_SIZE} cells.`,
      );
    }
  }
}

function isDigit(value: unknown, regionSize: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= regionSize;
}

function regionSizes(regions: readonly number[]): Uint8Array {
  const sizes = new Uint8Array(regions.length);
  for (const region of regions) sizes[region]++;
  return sizes;
}

/** Refuses a grid that does not fit the puzzle's board, or has a digit above its region's size. */
export function checkGrid({ width, regions }: Puzzle, grid: unknown, name = 'grid'): asserts grid is Grid {
  checkCellList(name, grid, regions.length);
  const sizes = regionSizes(regions);
  for (let cell = 0; cell < grid.length; cell++) {
    const value = grid[cell];
    const size = sizes[regions[cell]];
    if (value === null || isDigit(value, size)) continue;
    throw new PuzzleError(
      'BAD_PUZZLE',
      `${cellName(cell, width)} in ${name} must be null or a digit up to its region's size, ${size}, not ${quote(value)}.`,
    );
  }
}

/** Refuses anything that is not a well-formed Suguru. Givens that merely break a rule pass. */
export function checkPuzzle(puzzle: Puzzle): void {
  checkShape(puzzle, 'suguru');
  checkRegions(puzzle);
  checkGrid(puzzle, puzzle.givens, 'givens');
}

function checkNotes({ width, regions }: Puzzle, notes: unknown): void {
  checkCellList('notes', notes, regions.length);
  const sizes = regionSizes(regions);
  for (let cell = 0; cell < notes.length; cell++) {
    const marks = notes[cell];
    const size = sizes[regions[cell]];
    if (Array.isArray(marks) && marks.findIndex((mark) => !isDigit(mark, size)) < 0) continue;
    throw new PuzzleError(
      'BAD_PUZZLE',
      `The notes of ${cellName(cell, width)} must be an array of digits up to its region's size, ${size}.`,
    );
  }
}

/** Refuses a malformed puzzle, or a position that does not belong to it. */
export function checkPosition(puzzle: Puzzle, position: Position): void {
  checkPuzzle(puzzle);
  if (typeof position !== 'object' || position === null || Array.isArray(position)) {
    throw new PuzzleError('BAD_PUZZLE', `A position is an object with a grid, not ${quote(position)}.`);
  }
  const { grid, notes } = position;
  checkGrid(puzzle, grid);
  if (notes !== undefined) checkNotes(puzzle, notes);
  const lost = puzzle.givens.findIndex((given, cell) => given !== null && grid[cell] !== given);
  if (lost >= 0) {
    const name = cellName(lost, puzzle.width);
    throw new PuzzleError('BAD_PUZZLE', `${name} in grid must keep its given, ${puzzle.givens[lost]}.`);
  }
}

import { cellName, PuzzleError } from '@puzzles/grid';
import {
  checkCellList,
  checkCells,
  checkPositionCells,
  checkShape,
  connectRegions,
  MAX_REGION_SIZE,
  quote,
  regionAround,
  type CellRule,
} from '@puzzles/grid/internal';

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

/** A cell may hold a digit from 1 to the size of its region. */
function digitRule({ regions }: Puzzle): CellRule {
  const sizes = new Uint8Array(regions.length);
  for (const region of regions) sizes[region]++;
  return {
    allows: (value, cell) =>
      typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= sizes[regions[cell]],
    expected: (cell) => `null or a digit up to its region's size, ${sizes[regions[cell]]}`,
  };
}

/** Refuses a grid that does not fit the puzzle's board, or has a digit above its region's size. */
export function checkGrid(puzzle: Puzzle, grid: unknown, name = 'grid'): asserts grid is Grid {
  checkCells(puzzle, name, grid, digitRule(puzzle));
}

/** Refuses anything that is not a well-formed Suguru. Givens that merely break a rule pass. */
export function checkPuzzle(puzzle: Puzzle): void {
  checkShape(puzzle, 'suguru');
  checkRegions(puzzle);
  checkGrid(puzzle, puzzle.givens, 'givens');
}

function checkNotes({ width, regions }: Puzzle, notes: unknown, { allows }: CellRule): void {
  checkCellList('notes', notes, regions.length);
  for (let cell = 0; cell < notes.length; cell++) {
    const marks = notes[cell];
    // Unlike `every`, `findIndex` also visits the holes of a sparse array.
    if (Array.isArray(marks) && marks.findIndex((mark) => !allows(mark, cell)) < 0) continue;
    const size = regionAround({ regions }, cell).length;
    throw new PuzzleError(
      'BAD_PUZZLE',
      `The notes of ${cellName(cell, width)} must be an array of digits up to its region's size, ${size}.`,
    );
  }
}

/** Refuses a malformed puzzle, and a position that does not fit its board or has lost a given. */
export function checkPosition(puzzle: Puzzle, position: Position): void {
  checkPuzzle(puzzle);
  const rule = digitRule(puzzle);
  checkPositionCells(puzzle, position, rule);
  if (position.notes !== undefined) checkNotes(puzzle, position.notes, rule);
}

import { cellsByRegion, touchingCells, wholeOption } from '@puzzles/grid/internal';
import { checkGrid, checkPuzzle, type Grid, type Puzzle } from './puzzle';
import type { Placement } from './step';

/** A broken rule: two equal digits that touch, or a digit that stands more than once in a region. */
export interface Conflict {
  rule: 'touching' | 'region';
  /** The cells that hold the digit, in reading order. */
  cells: number[];
}

/** The rules that `grid` breaks. Equal digits that touch inside one region break both. */
export function conflicts(puzzle: Puzzle, grid: Grid): Conflict[] {
  checkPuzzle(puzzle);
  checkGrid(puzzle, grid);
  const found: Conflict[] = [];
  for (const region of cellsByRegion(puzzle.regions)) {
    for (let digit = 1; digit <= region.length; digit++) {
      const cells = region.filter((cell) => grid[cell] === digit);
      if (cells.length > 1) found.push({ rule: 'region', cells });
    }
  }
  grid.forEach((digit, cell) => {
    if (digit === null) return;
    for (const other of touchingCells(puzzle, cell)) {
      if (other > cell && grid[other] === digit) found.push({ rule: 'touching', cells: [cell, other] });
    }
  });
  return found;
}

/** Whether `grid` is full, keeps the givens and breaks no rule. */
export function isSolved(puzzle: Puzzle, grid: Grid): boolean {
  return (
    conflicts(puzzle, grid).length === 0 &&
    grid.every((digit, cell) => digit !== null && digit === (puzzle.givens[cell] ?? digit))
  );
}

/** The other cells that touch `cell` or share its region, in reading order. */
export function cellsSeenBy(puzzle: Puzzle, cell: number): number[] {
  checkPuzzle(puzzle);
  const { regions } = puzzle;
  wholeOption('cell', cell, 0, regions.length - 1);
  const touching = touchingCells(puzzle, cell);
  return [...regions.keys()].filter(
    (other) => other !== cell && (regions[other] === regions[cell] || touching.includes(other)),
  );
}

/** For each empty cell, 1 to its region's size less the digits it sees; `[]` for a filled cell. */
export function candidates(puzzle: Puzzle, grid: Grid): number[][] {
  checkPuzzle(puzzle);
  checkGrid(puzzle, grid);
  const regionCells = cellsByRegion(puzzle.regions);
  return grid.map((entry, cell) => {
    if (entry !== null) return [];
    const region = regionCells[puzzle.regions[cell]];
    const seen = [...region, ...touchingCells(puzzle, cell)].map((other) => grid[other]);
    return region.map((_, index) => index + 1).filter((digit) => !seen.includes(digit));
  });
}

/**
 * Writes what a hint strikes and restores into `notes`. A cell without notes first gets all its candidates, so
 * that the strike shows.
 */
export function changeNotes(
  notes: (readonly number[])[],
  { eliminate, restore }: Record<'eliminate' | 'restore', readonly Placement[]>,
  candidatesOf: (cell: number) => readonly number[],
): void {
  for (const { cell } of eliminate) if (notes[cell].length === 0) notes[cell] = candidatesOf(cell);
  for (const { cell, value } of eliminate) notes[cell] = notes[cell].filter((digit) => digit !== value);
  for (const { cell, value } of restore)
    notes[cell] = [...new Set([...notes[cell], value])].sort((a, b) => a - b);
}

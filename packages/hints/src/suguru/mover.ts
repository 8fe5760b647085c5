import {
  candidates,
  cellsSeenBy,
  checkPuzzle,
  type Grid,
  type Position,
  type Puzzle,
} from '@puzzles/suguru-core';
import type { Change, Mover } from '../mover';
import type { Fits } from '../position';

function valuesOf({ regions }: Puzzle): Fits {
  const sizes = new Uint8Array(regions.length);
  for (const region of regions) sizes[region]++;
  return (cell, value) =>
    typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= sizes[regions[cell]];
}

function settle(
  puzzle: Puzzle,
  position: Position,
  grid: Grid,
  { place, eliminate, restore }: Change,
): Position {
  // A placement's own eliminations need no notes.
  const strikes = eliminate.filter(({ cell }) => grid[cell] === null);
  if (!position.notes && strikes.length === 0) return { grid };
  const notes = grid.map((_, cell) => [...(position.notes?.[cell] ?? [])]);
  const strike = (cell: number, value: number): void => {
    notes[cell] = notes[cell].filter((digit) => digit !== value);
  };
  if (strikes.length > 0) {
    const open = candidates(puzzle, grid);
    for (const { cell } of strikes) if (notes[cell].length === 0) notes[cell] = open[cell];
    for (const { cell, value } of strikes) strike(cell, value);
  }
  for (const { cell, value } of restore)
    notes[cell] = [...new Set([...notes[cell], value])].sort((a, b) => a - b);
  for (const { cell, value } of place) {
    notes[cell] = [];
    for (const seen of cellsSeenBy(puzzle, cell)) strike(seen, value);
  }
  return { grid, notes };
}

/** Changes Suguru's positions, keeping their notes in step. */
export const suguruMover: Mover = { checkPuzzle, valuesOf, settle };

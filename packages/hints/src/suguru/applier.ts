import { regionSizeByCell } from '@puzzles/grid/internal';
import { candidates, cellsSeenBy, type Grid, type Position, type Puzzle } from '@puzzles/suguru-core';
import { changeNotes } from '@puzzles/suguru-core/internal';
import type { HintApplier, HintChanges } from '../game-modules';

function valueTest({ regions }: Puzzle): (cell: number, value: unknown) => boolean {
  const sizes = regionSizeByCell(regions);
  return (cell, value) =>
    typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= sizes[cell];
}

function positionAfter(
  puzzle: Puzzle,
  position: Position,
  grid: Grid,
  { place, eliminate, restore }: HintChanges,
): Position {
  // A cell that the hint fills has no notes left to strike.
  const strikes = eliminate.filter(({ cell }) => grid[cell] === null);
  if (!position.notes && strikes.length === 0) return { grid };
  const notes = grid.map((_, cell) => [...(position.notes?.[cell] ?? [])]);
  let open: number[][] | undefined;
  changeNotes(notes, { eliminate: strikes, restore }, (cell) => (open ??= candidates(puzzle, grid))[cell]);
  for (const { cell, value } of place) {
    notes[cell] = [];
    for (const seen of cellsSeenBy(puzzle, cell))
      notes[seen] = notes[seen].filter((digit) => digit !== value);
  }
  return { grid, notes };
}

/** Changes Suguru's positions, keeping their notes in step. */
export const suguruApplier: HintApplier<'suguru'> = { valueTest, positionAfter };

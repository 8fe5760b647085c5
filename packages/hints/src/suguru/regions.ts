import { cellName } from '@puzzles/grid';
import type { Puzzle } from '@puzzles/suguru-core';
import type { Placement } from '../clue';
import type { NamedEntry } from '../wording';

/** A region's cells, in reading order. */
export function cellsOfRegion({ regions }: Puzzle, region: number): number[] {
  return [...regions.keys()].filter((cell) => regions[cell] === region);
}

/** The cells of the region that `cell` is in. */
export function regionAround(puzzle: Puzzle, cell: number): number[] {
  return cellsOfRegion(puzzle, puzzle.regions[cell]);
}

/** A digit with the name of its cell. */
export function nameEntry({ width }: Puzzle, { cell, value }: Placement): NamedEntry {
  return [value, cellName(cell, width)];
}

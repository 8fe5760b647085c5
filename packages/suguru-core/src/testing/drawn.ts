import { cellName } from '@puzzles/grid';
import { connectRegions } from '@puzzles/grid/internal';
import type { Position, Puzzle } from '../puzzle';
import { candidates } from '../rules';
import { findSteps } from '../solve';
import type { Step, Technique } from '../step';

/**
 * The puzzle and position in a drawing, with a new line or `/` between rows. A cell is its region's letter,
 * then `=3` for a given, or its notes, such as `12`, or nothing.
 */
export function drawn(drawing: string): { puzzle: Puzzle; position: Position } {
  const rows = drawing
    .trim()
    .split(/[\n/]/)
    .map((row) => row.trim().split(/ +/));
  const cells = rows.flat();
  const [width, height] = [rows[0].length, rows.length];
  const regions = connectRegions(width, height, (a, b) => cells[a][0] === cells[b][0]);
  const givens = cells.map((cell) => (cell[1] === '=' ? Number(cell[2]) : null));
  const notes = cells.map((cell) => (cell[1] === '=' ? [] : [...cell.slice(1)].map(Number)));
  return { puzzle: { game: 'suguru', width, height, regions, givens }, position: { grid: givens, notes } };
}

/** A board with no givens, tiled with blocks of this size. */
export function emptyPuzzle(size: number, blockWidth: number, blockHeight: number): Puzzle {
  const blockOf = (cell: number) =>
    `${Math.floor((cell % size) / blockWidth)} ${Math.floor(cell / size / blockHeight)}`;
  const regions = connectRegions(size, size, (a, b) => blockOf(a) === blockOf(b));
  return { game: 'suguru', width: size, height: size, regions, givens: regions.map(() => null) };
}

export function stepsOf(technique: Technique, drawing: string): Step[] {
  const { puzzle, position } = drawn(drawing);
  return findSteps(puzzle, position, technique);
}

/** What each use of a technique concludes: `B1=2` for a digit placed, `B1-2` for one struck. */
export function conclusions(technique: Technique, drawing: string): string[] {
  const { width } = drawn(drawing).puzzle;
  return stepsOf(technique, drawing).map(({ place, eliminate }) =>
    [
      ...place.map(({ cell, value }) => `${cellName(cell, width)}=${value}`),
      ...eliminate.map(({ cell, value }) => `${cellName(cell, width)}-${value}`),
    ].join(' '),
  );
}

/** Each cell's candidates, less those that its notes leave out. */
export function openDigits(puzzle: Puzzle, { grid, notes }: Position): number[][] {
  return candidates(puzzle, grid).map((digits, cell) =>
    digits.filter((digit) => !notes?.[cell].length || notes[cell].includes(digit)),
  );
}

export function withStep(puzzle: Puzzle, position: Position, { place, eliminate }: Step): Position {
  const grid = [...position.grid];
  for (const { cell, value } of place) grid[cell] = value;
  if (eliminate.length === 0) return { ...position, grid };
  const notes = openDigits(puzzle, position);
  for (const { cell, value } of eliminate) notes[cell] = notes[cell].filter((digit) => digit !== value);
  return { grid, notes };
}

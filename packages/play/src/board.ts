import type { Puzzle as Suguru } from '@puzzles/suguru-core';
import type { Puzzle as Takuzu } from '@puzzles/takuzu-core';

/** A puzzle of either game. */
export type AnyPuzzle = Takuzu | Suguru;

/** A board's cells in reading order; `null` is empty. */
export type Grid = readonly (number | null)[];

/** A position of either game, as the engines and hints take it. */
export interface AnyPosition {
  grid: Grid;
  notes?: readonly (readonly number[])[];
}

/** What stands on the board. Bit `d` of a cell's `notes` is the pencil mark `d`. */
export interface Board {
  grid: Grid;
  notes: readonly number[];
}

/** What one cell holds after a move. */
export type Change = readonly [cell: number, value: number | null, notes: number];

/** Everything that one undo takes back. */
export type Move = readonly Change[];

/** The pencil marks in a cell's `notes`, lowest first. */
export function digitsOf(notes: number): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => notes & (1 << digit));
}

export function maskOf(digits: readonly number[]): number {
  return digits.reduce((mask, digit) => mask | (1 << digit), 0);
}

/** The board that shows a position. */
export function boardOf({ grid, notes }: AnyPosition): Board {
  return { grid, notes: grid.map((value, cell) => (value === null ? maskOf(notes?.[cell] ?? []) : 0)) };
}

/** The board after some moves. */
export function applyMoves(board: Board, moves: readonly Move[]): Board {
  const grid = [...board.grid];
  const notes = [...board.notes];
  for (const move of moves) {
    for (const [cell, value, marks] of move) {
      grid[cell] = value;
      notes[cell] = marks;
    }
  }
  return { grid, notes };
}

/** The move that turns one board into another. */
export function moveBetween(from: Board, to: Board): Move {
  const changes: Change[] = [];
  to.grid.forEach((value, cell) => {
    const notes = to.notes[cell];
    if (value !== from.grid[cell] || notes !== from.notes[cell]) changes.push([cell, value, notes]);
  });
  return changes;
}

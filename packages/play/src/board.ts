import type { Puzzle } from '@puzzles/games';
import { PuzzleError } from '@puzzles/grid';

/** A puzzle of either game. */
export type AnyPuzzle = Puzzle;

/** A board's cells in reading order; `null` is empty. */
// This and `AnyPosition` are not the unions of @puzzles/games, so that drawing code can read either game's alike.
export type Grid = readonly (number | null)[];

/** A position of either game, as the engines and hints take it. */
export interface AnyPosition {
  grid: Grid;
  notes?: readonly (readonly number[])[];
}

/** The entries and pencil marks on a board. Bit `d` of a cell's `notes` is the pencil mark `d`. */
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

/** Pencil marks as a cell's `notes`. */
export function maskOf(digits: readonly number[]): number {
  return digits.reduce((mask, digit) => mask | (1 << digit), 0);
}

function checkInput(valid: boolean, message: string): void {
  if (!valid) throw new PuzzleError('BAD_PUZZLE', message);
}

function checkBoard(board: Board, cells = board?.grid?.length): void {
  checkInput(
    [board?.grid, board?.notes].every((list) => Array.isArray(list) && list.length === cells),
    'A board is { grid, notes }, each with one item for every cell.',
  );
}

/** The board that shows a position. Filled cells lose their notes. For an unplayed puzzle, pass `{ grid: givens }`. */
export function boardOf(position: AnyPosition): Board {
  const message =
    'A position is { grid, notes }: an array of cells, and optionally an array of digits for each.';
  checkInput(Array.isArray(position?.grid), message);
  const { grid } = position;
  const notes = grid.map((value, cell) => {
    const digits = position.notes?.[cell] ?? [];
    checkInput(Array.isArray(digits), message);
    return value === null ? maskOf(digits) : 0;
  });
  return { grid, notes };
}

/** A position whose cells' notes are no sparse arrays, which `checkPosition` would refuse. */
export function withoutHoles(position: AnyPosition): AnyPosition {
  if (!Array.isArray(position?.notes)) return position;
  return {
    grid: position.grid,
    notes: position.notes.map((marks) => (Array.isArray(marks) ? marks.flat(0) : marks)),
  };
}

/** A new board with the moves made, whether or not the rules allow them. */
export function applyMoves(board: Board, moves: readonly Move[]): Board {
  const message = 'Each move in the list is a list of [cell, value, notes] for cells of the board.';
  checkBoard(board);
  checkInput(Array.isArray(moves), message);
  const grid = [...board.grid];
  const notes = [...board.notes];
  for (const move of moves) {
    checkInput(Array.isArray(move), message);
    for (const change of move) {
      checkInput(Array.isArray(change) && change[0] in grid, message);
      const [cell, value, marks] = change;
      grid[cell] = value;
      notes[cell] = marks;
    }
  }
  return { grid, notes };
}

/** The move that turns one board into another of the same size. It is empty if they are equal. */
export function moveBetween(from: Board, to: Board): Move {
  checkBoard(from);
  checkBoard(to, from.grid.length);
  const changes: Change[] = [];
  to.grid.forEach((value, cell) => {
    const notes = to.notes[cell];
    if (value !== from.grid[cell] || notes !== from.notes[cell]) changes.push([cell, value, notes]);
  });
  return changes;
}

// A clue is a given or a sign, as one number, so that both are chosen and taken away by the same code. The
// numbers run through the cells three times: for the givens, the signs on their right and the signs below them.
import { EMPTY, type Bitboard } from '../bitboard';
import type { Piece } from '../puzzle';

/** A given's cell, or the first cell of a sign. */
export function firstCell({ cells }: Bitboard, clue: number): number {
  return clue % cells.length;
}

/** A given's cell, or the second cell of a sign. */
export function lastCell({ cells, width }: Bitboard, clue: number): number {
  return clue < cells.length
    ? clue
    : clue < 2 * cells.length
      ? clue - cells.length + 1
      : clue - 2 * cells.length + width;
}

/** Adds the signs that can stand on the right of a cell and below it. */
export function addSignsAfter({ cells: { length }, width }: Bitboard, cell: number, clues: number[]): void {
  if ((cell + 1) % width > 0) clues.push(length + cell);
  if (cell + width < length) clues.push(2 * length + cell);
}

/** Whether the board already shows all that a clue would. */
export function isKnown(board: Bitboard, clue: number): boolean {
  const { cells } = board;
  if (clue < cells.length) return cells[clue] !== EMPTY;
  return cells[firstCell(board, clue)] !== EMPTY && cells[lastCell(board, clue)] !== EMPTY;
}

/** Whether a clue is worth adding. A sign beside a known piece is not, since it would only stand for a given. */
export function isOpen(board: Bitboard, clue: number): boolean {
  return board.cells[firstCell(board, clue)] === EMPTY && board.cells[lastCell(board, clue)] === EMPTY;
}

/** Puts those of `clues` on the board that are not known yet, as they are in the solution. */
export function giveClues(board: Bitboard, solution: Uint8Array, clues: readonly number[]): void {
  for (let i = 0; i < clues.length; i++) {
    const clue = clues[i];
    if (isKnown(board, clue)) continue;
    if (clue < solution.length) board.place(clue, solution[clue] as Piece);
    else {
      const cells = [firstCell(board, clue), lastCell(board, clue)] as const;
      board.addSign({ cells, same: solution[cells[0]] === solution[cells[1]] });
    }
  }
}

/** The board with nothing on it but these clues. */
export function startFrom(
  board: Bitboard,
  { solution, clues }: { solution: Uint8Array; clues: readonly number[] },
): Bitboard {
  board.clear();
  giveClues(board, solution, clues);
  return board;
}

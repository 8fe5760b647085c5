// A clue is a given or a sign, as one number, so that both are chosen and taken away by the same code. The
// numbers run through the cells three times: for the givens, the signs on their right and the signs below them.
import type { Symmetry } from '@puzzles/grid';
import { imageOf, SymmetricPairs } from '@puzzles/grid/internal';
import { EMPTY, type Bitboard } from '../bitboard';
import type { Grid, Piece } from '../puzzle';
import type { Sign } from '../signs';

/** What the numbers depend on: a board's width, and how many cells it has. */
type BoardCells = Pick<Bitboard, 'width' | 'cells'>;

/** A given's cell, or the first cell of a sign. */
export function firstCell({ cells }: BoardCells, clue: number): number {
  return clue % cells.length;
}

/** A given's cell, or the second cell of a sign. */
export function lastCell({ cells: { length }, width }: BoardCells, clue: number): number {
  return clue < length ? clue : clue < 2 * length ? clue - length + 1 : clue - 2 * length + width;
}

/** Pairs each clue with the one that a symmetry puts in its place. */
export function cluePairs(board: Bitboard, symmetry?: Symmetry): SymmetricPairs {
  if (!symmetry) return new SymmetricPairs();
  return new SymmetricPairs((clue) => {
    const first = firstCell(board, clue);
    const last = lastCell(board, clue);
    return clue - first + Math.min(imageOf(board, symmetry, first), imageOf(board, symmetry, last));
  });
}

function signOf(board: BoardCells, solution: Uint8Array, clue: number): Sign {
  const first = firstCell(board, clue);
  const last = lastCell(board, clue);
  return { cells: [first, last], same: solution[first] === solution[last] };
}

/** The givens and signs that the clues stand for. A sign between two givens says nothing, and is left out. */
export function readClues(
  width: number,
  solution: Uint8Array,
  clues: readonly number[],
): { givens: Grid; signs: Sign[] } {
  const givens = Array<Piece | null>(solution.length).fill(null);
  const signs: Sign[] = [];
  for (const clue of clues) {
    if (clue < solution.length) givens[clue] = solution[clue] as Piece;
    else signs.push(signOf({ width, cells: solution }, solution, clue));
  }
  return { givens, signs: signs.filter(({ cells }) => cells.some((cell) => givens[cell] === null)) };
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
  if (clue < board.cells.length) return board.cells[clue] === EMPTY;
  return board.cells[firstCell(board, clue)] === EMPTY && board.cells[lastCell(board, clue)] === EMPTY;
}

/** Puts those of `clues` on the board that are not known yet, as they are in the solution. */
export function giveClues(board: Bitboard, solution: Uint8Array, clues: readonly number[]): void {
  for (let i = 0; i < clues.length; i++) {
    const clue = clues[i];
    if (isKnown(board, clue)) continue;
    if (clue < solution.length) board.place(clue, solution[clue] as Piece);
    else board.addSign(signOf(board, solution, clue));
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

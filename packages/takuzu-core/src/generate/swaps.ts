import { lowestBit } from '@puzzles/grid/internal';
import { threeInARow, type Bitboard, type LineMask } from '../bitboard';
import type { Piece } from '../puzzle';

/**
 * For each place in a full line, the later places whose piece it can be exchanged with, without making three
 * alike.
 */
function partnersIn(board: Bitboard, line: number): LineMask[] {
  const rings = board.mask(line, 0, 0);
  const discs = board.mask(line, 1, 0);
  const partners: LineMask[] = [];
  for (let at = 0; at < board.lengthOf(line); at++) {
    let found = 0;
    for (let rest = ((discs >> at) & 1 ? rings : discs) & (~1 << at); rest !== 0; rest &= rest - 1) {
      const both = (1 << at) | (rest & -rest);
      if ((threeInARow(rings ^ both) | threeInARow(discs ^ both)) === 0) found |= rest & -rest;
    }
    partners.push(found);
  }
  return partners;
}

/**
 * The rectangles on a full board whose corners could all take the other kind. Now and then that would make
 * two lines the same and so is no real swap. The puzzle then just has a given more than it needs.
 */
export function findSwaps(board: Bitboard): number[][] {
  const { width, height } = board;
  const partners = Array.from({ length: board.lineCount }, (_, line) => partnersIn(board, line));
  const swaps: number[][] = [];
  for (let top = 0; top < height; top++) {
    for (let left = 0; left < width; left++) {
      for (let bottoms = partners[height + left][top]; bottoms !== 0; bottoms &= bottoms - 1) {
        const bottom = lowestBit(bottoms);
        for (let rights = partners[top][left] & partners[bottom][left]; rights !== 0; rights &= rights - 1) {
          const right = lowestBit(rights);
          if (((partners[height + right][top] >> bottom) & 1) === 0) continue;
          swaps.push([
            top * width + left,
            top * width + right,
            bottom * width + left,
            bottom * width + right,
          ]);
        }
      }
    }
  }
  return swaps;
}

/** The clues that rule out a swap: a given in a corner, or a sign between a corner and a cell that stays. */
export function cluesAgainst({ cells: { length }, width }: Bitboard, corners: readonly number[]): number[] {
  const clues = [...corners];
  // This may list a sign beyond the board's edge, which is harmless since no such sign is ever chosen.
  for (const cell of corners) {
    if (!corners.includes(cell + 1)) clues.push(length + cell);
    if (!corners.includes(cell + width)) clues.push(2 * length + cell);
    if (cell % width > 0 && !corners.includes(cell - 1)) clues.push(length + cell - 1);
    if (cell >= width && !corners.includes(cell - width)) clues.push(2 * length + cell - width);
  }
  return clues;
}

/** Whether a swap really gives a second solution, if there are no signs. It may change the board. */
export function isRealSwap(board: Bitboard, solution: Uint8Array, corners: readonly number[]): boolean {
  if (!board.distinctLines) return true;
  board.clear();
  return board.load(
    Array.from(solution, (kind, cell) => (corners.includes(cell) ? 1 - kind : kind) as Piece),
  );
}

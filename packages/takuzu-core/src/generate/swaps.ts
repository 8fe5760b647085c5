import { lowestBit } from '@puzzles/grid/internal';
import { threeInARow, type Bitboard, type LineMask } from '../bitboard';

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

import type { SymmetricPairs, Random } from '@puzzles/grid/internal';
import type { BoardRules } from '../rules';

/** Every corner square of side `CORNER`, and every square of side `PATCH`, must hold a clue. */
const CORNER = 3;
const PATCH = 4;

/** Adds a given to each such square that has none, since large empty areas look like a mistake. */
export function spreadGivens(
  { width, height }: BoardRules,
  clues: number[],
  random: Random,
  pairs: SymmetricPairs,
): void {
  // On a smaller board, extra givens would leave too little to solve.
  if (Math.min(width, height) < 2 * CORNER) return;
  const hasClue = new Uint8Array(width * height);
  // A sign counts for its first cell.
  for (const clue of clues) hasClue[clue % hasClue.length] = 1;

  function cover(left: number, top: number, side: number): void {
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++) if (hasClue[y * width + x]) return;
    }
    // A given away from the square's edge also serves more of the squares that overlap it.
    const cell = (top + 1 + random.below(side - 2)) * width + left + 1 + random.below(side - 2);
    for (const given of pairs.withPartners([cell])) {
      hasClue[given] = 1;
      clues.push(given);
    }
  }

  for (const top of [0, height - CORNER]) for (const left of [0, width - CORNER]) cover(left, top, CORNER);
  for (let top = 0; top + PATCH <= height; top++) {
    for (let left = 0; left + PATCH <= width; left++) cover(left, top, PATCH);
  }
}

import { bitCount } from '@puzzles/grid/internal';
import type { Bitboard } from '../bitboard';
import type { EliminationListener } from './listener';

/** Two (three) digits fit only two (three) cells of the region: those cells lose their other candidates. */
export function findHiddenSubsets(
  board: Bitboard,
  region: number,
  listener: EliminationListener,
  size: 2 | 3,
): void {
  if (bitCount(board.missing[region]) <= size) return;
  const { candidates } = board;
  const cells = board.regionCells[region];
  // `tooCommon` gathers the digits with more than `size` places, which no subset can hold.
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let tooCommon = 0;
  for (let i = 0; i < cells.length; i++) {
    const here = candidates[cells[i]];
    tooCommon |= (size === 2 ? twice : thrice) & here;
    thrice |= twice & here;
    twice |= once & here;
    once |= here;
  }
  const scarce = once & ~tooCommon;
  for (let digits = scarce; digits !== 0; digits = (digits - 1) & scarce) {
    if (bitCount(digits) !== size) continue;
    let places = 0;
    for (let i = 0; i < cells.length; i++) if (candidates[cells[i]] & digits) places++;
    if (places !== size) continue;
    listener.places(region, digits);
    for (let i = 0; i < cells.length; i++) {
      if (candidates[cells[i]] & digits) listener.strike(cells[i], ~digits);
    }
  }
}

import { bitCount } from '@puzzles/grid/internal';
import type { Bitboard, DigitMask } from '../bitboard';
import type { EliminationListener } from './listener';

/** Whether these candidates can be those of a pair (`size` 2) or a triple (3): two at least, `size` at most. */
export function fitsGroup(candidates: DigitMask, size: 2 | 3): boolean {
  const lessOne = candidates & (candidates - 1);
  const lessTwo = lessOne & (lessOne - 1);
  return lessOne !== 0 && (size === 2 ? lessTwo : lessTwo & (lessTwo - 1)) === 0;
}

/** Two (three) cells of the region have two (three) candidates between them: its other cells lose those. */
export function findNakedSubsets(
  board: Bitboard,
  region: number,
  listener: EliminationListener,
  size: 2 | 3,
): void {
  if (bitCount(board.missing[region]) <= size) return;
  const { candidates } = board;
  const cells = board.regionCells[region];
  for (let i = 0; i < cells.length; i++) {
    if (!fitsGroup(candidates[cells[i]], size)) continue;
    for (let j = i + 1; j < cells.length; j++) {
      if (!fitsGroup(candidates[cells[j]], size)) continue;
      // For a pair, `k` is just `j` again, so that one loop serves both sizes.
      for (let k = size === 2 ? j : j + 1, end = size === 2 ? j + 1 : cells.length; k < end; k++) {
        const digits = candidates[cells[i]] | candidates[cells[j]] | candidates[cells[k]];
        if (bitCount(digits) !== size || !fitsGroup(candidates[cells[k]], size)) continue;
        listener.group(digits, cells[i], cells[j], cells[k]);
        for (let other = 0; other < cells.length; other++) {
          if (other !== i && other !== j && other !== k) listener.strike(cells[other], digits);
        }
      }
    }
  }
}

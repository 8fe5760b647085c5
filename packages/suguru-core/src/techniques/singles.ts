import { lowestBit } from '@puzzles/grid/internal';
import { NONE, type Board } from '../board';
import { corneredDigits, onlyPlace } from './hidden-single';
import { isCornered } from './naked-single';

/** Places one single of the region, if it has any. False at a dead end. */
function placeSingle(board: Board, region: number): boolean {
  const cells = board.regionCells[region];
  for (let i = 0; i < cells.length; i++) {
    if (!isCornered(board, cells[i])) continue;
    const candidates = board.candidates[cells[i]];
    if (candidates !== 0) board.place(cells[i], lowestBit(candidates));
    return candidates !== 0;
  }
  const cornered = corneredDigits(board, region);
  if (cornered === 0) return true;
  const digit = lowestBit(cornered);
  const cell = onlyPlace(board, region, digit);
  if (cell !== NONE) board.place(cell, digit);
  return cell !== NONE;
}

/**
 * Places singles, nearest to the latest changes first, until none is left or `most` are placed.
 * Returns the region in which it met a dead end, or `NONE`.
 */
export function followSingles(board: Board, most = board.digits.length): number {
  const lastCount = board.filledCount + most;
  while (board.filledCount <= lastCount) {
    const region = board.takeChanged();
    if (region === NONE) break;
    if (board.missing[region] !== 0 && !placeSingle(board, region)) return region;
  }
  return NONE;
}

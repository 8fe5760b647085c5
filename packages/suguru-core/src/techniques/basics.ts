// The two easy techniques: `naked-single` and `hidden-single`.
import { lowestBit } from '@puzzles/grid/internal';
import { digitsOf, NONE, type Bitboard, type DigitMask } from '../bitboard';
import type { Placement } from '../step';

/** Whether a cell is empty and has at most one candidate: a naked single, or a dead end. */
export function hasOneCandidateOrNone({ candidates, digits }: Bitboard, cell: number): boolean {
  return (candidates[cell] & (candidates[cell] - 1)) === 0 && digits[cell] === 0;
}

/** The digits that a region lacks and has at most one place for: hidden singles, or dead ends. */
export function digitsWithOnePlaceOrNone(
  { regionCells, candidates, missing }: Bitboard,
  region: number,
): DigitMask {
  const cells = regionCells[region];
  let once = 0;
  let twice = 0;
  for (let i = 0; i < cells.length; i++) {
    twice |= once & candidates[cells[i]];
    once |= candidates[cells[i]];
  }
  return missing[region] & ~twice;
}

/** The place left for one of those digits, or `NONE`. */
export function onlyPlace({ regionCells, candidates }: Bitboard, region: number, digit: number): number {
  const cells = regionCells[region];
  for (let i = 0; i < cells.length; i++) if (candidates[cells[i]] & (1 << digit)) return cells[i];
  return NONE;
}

/** Each digit with one place left in a region that has no dead end. */
export function findHiddenSingles(board: Bitboard, region: number): Placement[] {
  const digits = digitsOf(digitsWithOnePlaceOrNone(board, region));
  return digits.map((value) => ({ cell: onlyPlace(board, region, value), value }));
}

/** Each cell with one candidate left in a region that has no dead end. */
export function findNakedSingles(board: Bitboard, region: number): Placement[] {
  const cells = board.regionCells[region].filter((cell) => hasOneCandidateOrNone(board, cell));
  return cells.map((cell) => ({ cell, value: lowestBit(board.candidates[cell]) }));
}

/** Places one single of the region, if it has any. False at a dead end. */
function placeSingle(board: Bitboard, region: number): boolean {
  const cells = board.regionCells[region];
  for (let i = 0; i < cells.length; i++) {
    if (!hasOneCandidateOrNone(board, cells[i])) continue;
    const candidates = board.candidates[cells[i]];
    if (candidates !== 0) board.place(cells[i], lowestBit(candidates));
    return candidates !== 0;
  }
  const digits = digitsWithOnePlaceOrNone(board, region);
  if (digits === 0) return true;
  const digit = lowestBit(digits);
  const cell = onlyPlace(board, region, digit);
  if (cell !== NONE) board.place(cell, digit);
  return cell !== NONE;
}

/**
 * Places singles, in the regions that changed first, until none is left or more than `most` are placed.
 * Returns the region in which it met a dead end, or `NONE`.
 */
export function followSingles(board: Bitboard, most = board.digits.length): number {
  const lastCount = board.filledCount + most;
  while (board.filledCount <= lastCount) {
    const region = board.takeChanged();
    if (region === NONE) break;
    if (board.missing[region] !== 0 && !placeSingle(board, region)) return region;
  }
  return NONE;
}

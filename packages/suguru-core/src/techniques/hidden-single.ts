import { NONE, type Board, type DigitMask } from '../board';

/** The digits that a region lacks and has at most one place for: hidden singles, or dead ends. */
export function corneredDigits({ regionCells, candidates, missing }: Board, region: number): DigitMask {
  const cells = regionCells[region];
  let once = 0;
  let twice = 0;
  for (let i = 0; i < cells.length; i++) {
    twice |= once & candidates[cells[i]];
    once |= candidates[cells[i]];
  }
  return missing[region] & ~twice;
}

/** The place left for a cornered digit, or `NONE`. */
export function onlyPlace({ regionCells, candidates }: Board, region: number, digit: number): number {
  const cells = regionCells[region];
  for (let i = 0; i < cells.length; i++) if (candidates[cells[i]] & (1 << digit)) return cells[i];
  return NONE;
}

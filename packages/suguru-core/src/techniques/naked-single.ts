import type { Board } from '../board';

/** Whether a cell is empty and has at most one candidate: a naked single, or a dead end. */
export function isCornered({ candidates, digits }: Board, cell: number): boolean {
  return (candidates[cell] & (candidates[cell] - 1)) === 0 && digits[cell] === 0;
}

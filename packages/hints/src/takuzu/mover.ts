import { checkPuzzle } from '@puzzles/takuzu-core';
import type { Mover } from '../mover';

/** Changes Takuzu's positions, which are their grids and no more. */
export const takuzuMover: Mover = {
  checkPuzzle,
  valuesOf: () => (_cell, value) => value === 0 || value === 1,
  settle: (_puzzle, _position, grid) => ({ grid }),
};

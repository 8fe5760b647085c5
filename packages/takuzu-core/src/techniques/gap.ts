import type { Board, LineMask } from '../board';
import type { NeighbourStep } from '../step';
import { neighbourSteps, type NeighbourRule } from './neighbours';

/** The cells between two alike, which take the other kind. */
export function inGap(same: LineMask): LineMask {
  return (same << 1) & (same >>> 1);
}

const GAP: NeighbourRule = { technique: 'gap', distance: 2, forces: inGap };

/** Every empty gap in a line. */
export function gapSteps(board: Board, line: number): NeighbourStep[] {
  return neighbourSteps(board, line, GAP);
}

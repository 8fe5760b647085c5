import type { Board, LineMask } from '../board';
import type { NeighbourStep } from '../step';
import { neighbourSteps, type NeighbourRule } from './neighbours';

/** Both ends of two alike, which take the other kind. */
export function besidePair(same: LineMask): LineMask {
  const firsts = same & (same >>> 1);
  return (firsts >>> 1) | (firsts << 2);
}

const PAIR: NeighbourRule = { technique: 'pair', distance: 1, forces: besidePair };

/** Every pair in a line that has an empty end. */
export function pairSteps(board: Board, line: number): NeighbourStep[] {
  return neighbourSteps(board, line, PAIR);
}

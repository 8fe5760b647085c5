import type { PointingStep, SubsetStep, TouchingStep } from '../step';
import type { Search } from './findings';
import { findHiddenSubsets } from './hidden-subset';
import { findNakedSubsets } from './naked-subset';
import { findPointing } from './pointing';
import { findTouchingSubsets } from './touching-subset';

/** A step that only strikes candidates. */
export type EliminationStep = PointingStep | SubsetStep | TouchingStep;

/** A technique that only strikes candidates. */
export interface Elimination {
  technique: EliminationStep['technique'];
  search: Search;
}

/** Every such technique, simplest first. */
export const ELIMINATIONS: readonly Elimination[] = [
  { technique: 'pointing', search: findPointing },
  { technique: 'naked-pair', search: (board, region, to) => findNakedSubsets(board, region, to, 2) },
  { technique: 'hidden-pair', search: (board, region, to) => findHiddenSubsets(board, region, to, 2) },
  { technique: 'naked-triple', search: (board, region, to) => findNakedSubsets(board, region, to, 3) },
  { technique: 'hidden-triple', search: (board, region, to) => findHiddenSubsets(board, region, to, 3) },
  { technique: 'touching-pair', search: (board, region, to) => findTouchingSubsets(board, region, to, 2) },
  { technique: 'touching-triple', search: (board, region, to) => findTouchingSubsets(board, region, to, 3) },
];

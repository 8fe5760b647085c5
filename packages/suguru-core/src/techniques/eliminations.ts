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
  /** In a region with fewer empty cells, a simpler technique strikes the same: of five, a naked triple leaves a hidden pair. */
  fewestEmpty: number;
}

/** Every such technique, simplest first. */
export const ELIMINATIONS: readonly Elimination[] = [
  { technique: 'pointing', fewestEmpty: 1, search: findPointing },
  {
    technique: 'naked-pair',
    fewestEmpty: 4,
    search: (board, region, to) => findNakedSubsets(board, region, to, 2),
  },
  {
    technique: 'hidden-pair',
    fewestEmpty: 5,
    search: (board, region, to) => findHiddenSubsets(board, region, to, 2),
  },
  {
    technique: 'naked-triple',
    fewestEmpty: 6,
    search: (board, region, to) => findNakedSubsets(board, region, to, 3),
  },
  {
    technique: 'hidden-triple',
    fewestEmpty: 7,
    search: (board, region, to) => findHiddenSubsets(board, region, to, 3),
  },
  {
    technique: 'touching-pair',
    fewestEmpty: 1,
    search: (board, region, to) => findTouchingSubsets(board, region, to, 2),
  },
  {
    technique: 'touching-triple',
    fewestEmpty: 1,
    search: (board, region, to) => findTouchingSubsets(board, region, to, 3),
  },
];

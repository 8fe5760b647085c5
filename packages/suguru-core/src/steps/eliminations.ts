// Describes the eliminations as steps. `eliminate` starts empty, and `StepWriter` fills it.
import type { PointingStep, SubsetStep, TouchingStep } from '../step';

/** The cells and digits that an elimination reasons from. */
export interface Pattern {
  /** The region that was searched. Touching cells may also lie outside it. */
  region: number;
  cells: number[];
  digits: number[];
}

/** The step for the places of one digit in a region. */
export function pointingStep(
  technique: PointingStep['technique'],
  { region, cells, digits }: Pattern,
): PointingStep {
  return { technique, region, digit: digits[0], cells, place: [], eliminate: [] };
}

/** The step for a pair or triple within a region. */
export function subsetStep(
  technique: SubsetStep['technique'],
  { region, cells, digits }: Pattern,
): SubsetStep {
  return { technique, region, digits, cells, place: [], eliminate: [] };
}

/** The step for a pair or triple of touching cells. */
export function touchingStep(technique: TouchingStep['technique'], { cells, digits }: Pattern): TouchingStep {
  return { technique, digits, cells, place: [], eliminate: [] };
}

/** A digit in a cell: placed there, or struck from its candidates. */
export interface Placement {
  cell: number;
  value: number;
}

interface Conclusion {
  /** The digits that follow. */
  place: Placement[];
  /** The candidates that go. */
  eliminate: Placement[];
}

/** A digit fits only one cell of its region, or a cell has one candidate left. */
export interface SingleStep extends Conclusion {
  technique: 'hidden-single' | 'naked-single';
  /** The region of the cell that takes the digit. */
  region: number;
}

/** Cells outside a region touch every place left there for a digit, so they lose it. */
export interface PointingStep extends Conclusion {
  technique: 'pointing';
  region: number;
  digit: number;
  /** The places left for `digit` in `region`. */
  cells: number[];
}

/** Two or three cells of a region must hold the same number of digits between them. */
export interface SubsetStep extends Conclusion {
  technique: 'naked-pair' | 'naked-triple' | 'hidden-pair' | 'hidden-triple';
  region: number;
  cells: number[];
  digits: number[];
}

/** Cells that all touch have as many candidates between them as they are cells. */
export interface TouchingStep extends Conclusion {
  technique: 'touching-pair' | 'touching-triple';
  cells: number[];
  digits: number[];
}

/** A digit that a supposition forces, and by which single. */
export interface Link extends Placement {
  technique: 'hidden-single' | 'naked-single';
}

/** Where a supposition fails: a cell with no candidate, or a region with no place for a digit. */
export type DeadEnd =
  { reason: 'no-candidate'; cell: number } | { reason: 'no-place'; region: number; digit: number };

/** One candidate of a two-candidate cell leads to a dead end, so the cell takes the other. */
export interface WhatIfStep extends Conclusion {
  technique: 'what-if';
  suppose: Placement;
  /** The forced digits that the dead end depends on, in order. */
  chain: Link[];
  deadEnd: DeadEnd;
}

/**
 * As a what-if, but from any candidate, and every other technique may be used on the way to the dead end. It
 * is beyond expert. If the cell has one other candidate, or the digit one other place in its region, the step
 * places that. Otherwise it strikes the supposed candidate.
 */
export interface DeepWhatIfStep extends Conclusion {
  technique: 'deep-what-if';
  suppose: Placement;
  /** The steps that follow from the supposition, in order, with only what the dead end depends on. */
  chain: Exclude<Step, WhatIfStep>[];
  deadEnd: DeadEnd;
}

/** A step of the solver with `{ deep: true }`. */
export type DeepStep = Step | DeepWhatIfStep;

/** One deduction with its evidence, tagged by `technique`. It holds no text. */
export type Step = SingleStep | PointingStep | SubsetStep | TouchingStep | WhatIfStep;

/** The id of a technique. */
export type Technique = Step['technique'];

// A step's premises are the candidates that must be gone for it to hold. They show which earlier
// steps it needs.
import { digitsOf, digitsUpTo, maskOf, type Bitboard } from '../bitboard';
import type {
  DeadEnd,
  Link,
  Placement,
  PointingStep,
  SingleStep,
  SubsetStep,
  TouchingStep,
  WhatIfStep,
} from '../step';

/** The candidates that must be gone for `cells` to hold nothing but `digits`. */
export function otherDigits(board: Bitboard, cells: number[], digits: number[]): Placement[] {
  const premises: Placement[] = [];
  for (const cell of cells) {
    const others = digitsUpTo(board.regionSize(cell)) & ~maskOf(digits);
    for (const value of digitsOf(others)) premises.push({ cell, value });
  }
  return premises;
}

/** The candidates that must be gone for `digits` to fit nowhere in `region` but in `cells`. */
export function otherPlaces(board: Bitboard, region: number, cells: number[], digits: number[]): Placement[] {
  const premises: Placement[] = [];
  for (const cell of board.regionCells[region]) {
    if (!cells.includes(cell)) for (const value of digits) premises.push({ cell, value });
  }
  return premises;
}

/** The premises of one forced digit. */
export function linkPremises(board: Bitboard, { technique, cell, value }: Link): Placement[] {
  return technique === 'naked-single'
    ? otherDigits(board, [cell], [value])
    : otherPlaces(board, board.regionOf[cell], [cell], [value]);
}

/** The premises of a dead end. */
export function deadEndPremises(board: Bitboard, deadEnd: DeadEnd): Placement[] {
  return deadEnd.reason === 'no-candidate'
    ? otherDigits(board, [deadEnd.cell], [])
    : otherPlaces(board, deadEnd.region, [], [deadEnd.digit]);
}

/** Whether writing `placed` takes `candidate` away. */
export function rulesOut(board: Bitboard, placed: Placement, candidate: Placement): boolean {
  return placed.value === candidate.value
    ? board.see(placed.cell, candidate.cell)
    : placed.cell === candidate.cell;
}

/** The premises of a single. */
export function singlePremises(board: Bitboard, { technique, place }: SingleStep): Placement[] {
  return linkPremises(board, { technique, ...place[0] });
}

/** The premises of pointing: its digit has no other place in the region. */
export function pointingPremises(board: Bitboard, { region, cells, digit }: PointingStep): Placement[] {
  return otherPlaces(board, region, cells, [digit]);
}

/** The premises of a hidden subset: its digits have no other places in the region. */
export function hiddenPremises(board: Bitboard, { region, cells, digits }: SubsetStep): Placement[] {
  return otherPlaces(board, region, cells, digits);
}

/** The premises of a naked or touching subset: its cells have no other candidates. */
export function nakedPremises(board: Bitboard, { cells, digits }: SubsetStep | TouchingStep): Placement[] {
  return otherDigits(board, cells, digits);
}

/**
 * The premises that a trial does not meet by itself. `trial` starts with the supposition, and each list of
 * `premises` is needed right after the entry with the same index.
 */
export function premisesBeforeTrial<Entry>(
  board: Bitboard,
  trial: readonly Entry[],
  premises: readonly Placement[][],
  takesAway: (board: Bitboard, entry: Entry, candidate: Placement) => boolean,
): Placement[] {
  return premises.flatMap((list, index) =>
    list.filter((premise) => !trial.slice(0, index + 1).some((entry) => takesAway(board, entry, premise))),
  );
}

/** The premises of a what-if: those of its links and dead end, except what its own digits rule out. */
export function whatIfPremises(board: Bitboard, { suppose, chain, deadEnd }: WhatIfStep): Placement[] {
  const premises = [...chain.map((link) => linkPremises(board, link)), deadEndPremises(board, deadEnd)];
  return [
    ...otherDigits(board, [suppose.cell], digitsOf(board.candidates[suppose.cell])),
    ...premisesBeforeTrial(board, [suppose, ...chain], premises, rulesOut),
  ];
}

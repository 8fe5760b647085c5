import { digitsOf, digitsUpTo, maskOf, type Board } from '../board';
import type { DeadEnd, Link, Placement } from '../step';

/** The candidates that must be gone for `cells` to hold nothing but `digits`. */
export function otherDigits(board: Board, cells: number[], digits: number[]): Placement[] {
  const premises: Placement[] = [];
  for (const cell of cells) {
    const others = digitsUpTo(board.regionSize(cell)) & ~maskOf(digits);
    for (const value of digitsOf(others)) premises.push({ cell, value });
  }
  return premises;
}

/** The candidates that must be gone for `digits` to fit nowhere in `region` but in `cells`. */
export function otherPlaces(board: Board, region: number, cells: number[], digits: number[]): Placement[] {
  const premises: Placement[] = [];
  for (const cell of board.regionCells[region]) {
    if (!cells.includes(cell)) for (const value of digits) premises.push({ cell, value });
  }
  return premises;
}

/** The candidates that must be gone for a single to hold. */
export function premisesOfSingle(board: Board, { technique, cell, value }: Link): Placement[] {
  return technique === 'naked-single'
    ? otherDigits(board, [cell], [value])
    : otherPlaces(board, board.regionOf[cell], [cell], [value]);
}

/** The candidates that must be gone for a dead end to be one. */
export function premisesOfDeadEnd(board: Board, deadEnd: DeadEnd): Placement[] {
  return deadEnd.reason === 'no-candidate'
    ? otherDigits(board, [deadEnd.cell], [])
    : otherPlaces(board, deadEnd.region, [], [deadEnd.digit]);
}

/** Whether writing `placed` takes `candidate` away. */
export function rulesOut(board: Board, placed: Placement, candidate: Placement): boolean {
  return placed.value === candidate.value
    ? board.see(placed.cell, candidate.cell)
    : placed.cell === candidate.cell;
}

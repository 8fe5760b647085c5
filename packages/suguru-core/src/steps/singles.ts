import { lowestBit } from '@puzzles/grid/internal';
import { digitsOf, NONE, type Board } from '../board';
import type { DeadEnd, SingleStep } from '../step';
import { corneredDigits, onlyPlace } from '../techniques/hidden-single';
import { isCornered } from '../techniques/naked-single';

/** The singles of one kind in a region. */
export function singlesIn(board: Board, region: number, technique: SingleStep['technique']): SingleStep[] {
  const steps: SingleStep[] = [];
  const add = (cell: number, value: number): void => {
    steps.push({ technique, region, place: [{ cell, value }], eliminate: [] });
  };
  if (technique === 'hidden-single') {
    for (const digit of digitsOf(corneredDigits(board, region))) add(onlyPlace(board, region, digit), digit);
  } else {
    for (const cell of board.regionCells[region]) {
      if (isCornered(board, cell)) add(cell, lowestBit(board.candidates[cell]));
    }
  }
  return steps;
}

/** The cells of a region that have no candidate, and the digits that have no place in it. */
export function deadEndsIn(board: Board, region: number): DeadEnd[] {
  const deadEnds: DeadEnd[] = [];
  for (const cell of board.regionCells[region]) {
    if (isCornered(board, cell) && board.candidates[cell] === 0)
      deadEnds.push({ reason: 'no-candidate', cell });
  }
  for (const digit of digitsOf(corneredDigits(board, region))) {
    if (onlyPlace(board, region, digit) === NONE) deadEnds.push({ reason: 'no-place', region, digit });
  }
  return deadEnds;
}

/** Whether some cell has no candidate, or some region no place for a digit. */
export function hasDeadEnd(board: Board): boolean {
  return board.missing.some((digits, region) => digits !== 0 && deadEndsIn(board, region).length > 0);
}

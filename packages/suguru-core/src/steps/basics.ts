// Describes singles as steps, and the dead ends that singles run into.
import { digitsOf, NONE, type Bitboard } from '../bitboard';
import type { DeadEnd, Placement, SingleStep } from '../step';
import { digitsWithOnePlaceOrNone, hasOneCandidateOrNone, onlyPlace } from '../techniques/basics';

/** The step that places a single. */
export function singleStep(
  technique: SingleStep['technique'],
  region: number,
  single: Placement,
): SingleStep {
  return { technique, region, place: [single], eliminate: [] };
}

/** The cells of a region that have no candidate, and the digits that have no place in it. */
export function deadEndsIn(board: Bitboard, region: number): DeadEnd[] {
  const deadEnds: DeadEnd[] = [];
  for (const cell of board.regionCells[region]) {
    if (hasOneCandidateOrNone(board, cell) && board.candidates[cell] === 0)
      deadEnds.push({ reason: 'no-candidate', cell });
  }
  for (const digit of digitsOf(digitsWithOnePlaceOrNone(board, region))) {
    if (onlyPlace(board, region, digit) === NONE) deadEnds.push({ reason: 'no-place', region, digit });
  }
  return deadEnds;
}

/** Whether some cell has no candidate, or some region no place for a digit. */
export function hasDeadEnd(board: Bitboard): boolean {
  return board.missing.some((digits, region) => digits !== 0 && deadEndsIn(board, region).length > 0);
}

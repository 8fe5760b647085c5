// The attempt that a link with a position opens.
import { encode } from '@puzzles/games';
import { FRESH_ATTEMPT } from './attempt';
import { applyMoves, moveBetween, type Board, type Move } from './board';
import type { Deal } from './dealer';
import { puzzleId, type SavedGame } from './storage/saved-game';

/** The id of a position, which is given as one move from the givens. */
function positionId(position: Move): string {
  return puzzleId(JSON.stringify(position));
}

/** Whether an attempt began at this position, or has been there. `start` is the board with only the givens. */
export function hasBeenAt(saved: SavedGame, start: Board, position: Move): boolean {
  if (saved.fromPosition === positionId(position)) return true;
  const wanted = applyMoves(start, [position]);
  let board = start;
  return saved.moves.some((move) => moveBetween((board = applyMoves(board, [move])), wanted).length === 0);
}

/** A new attempt whose one move leads to the position. That counts as a hint, so its solve sets no record. */
export function attemptAt({ puzzle, solution, level }: Deal, position: Move): SavedGame {
  return {
    code: encode(puzzle),
    solution: solution.join(''),
    level: level ?? null,
    origin: 'shared',
    date: null,
    savedAt: 0,
    fromPosition: positionId(position),
    ...FRESH_ATTEMPT,
    moves: [position],
    played: 1,
    hints: 1,
  };
}

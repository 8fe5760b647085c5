import { encode } from '@puzzles/games';
import { FRESH_ATTEMPT } from './attempt';
import { applyMoves, boardOf, moveBetween, type AnyPosition, type Board } from './board';
import type { Deal } from './dealer';
import { attemptsAt, puzzleId, type SavedGame, type ShelvedGame } from './storage/saved-game';

function hasBeenAt({ moves }: SavedGame, start: Board, wanted: Board): boolean {
  let board = start;
  return moves.some((move) => moveBetween((board = applyMoves(board, [move])), wanted).length === 0);
}

/**
 * The attempt that a link with a position opens: one among `games` that began there or has been there, or else a
 * new one whose only move leads there. That move counts as a hint, so that a shared result does not hide it.
 * It is `null` for a position with nothing but the givens.
 */
export function attemptAtPosition(
  { puzzle, solution, level }: Deal,
  position: AnyPosition,
  games: readonly ShelvedGame[],
): SavedGame | null {
  const [start, wanted] = [boardOf({ grid: puzzle.givens }), boardOf(position)];
  const move = moveBetween(start, wanted);
  if (move.length === 0) return null;
  const code = encode(puzzle);
  // The id finds the attempt again after the player has undone its first move and played others.
  const fromPosition = puzzleId(JSON.stringify(move));
  const copies = games.flatMap(attemptsAt).flatMap(({ saved }) => (saved.code === code ? saved : []));
  const known = copies.find(
    (saved) => saved.fromPosition === fromPosition || hasBeenAt(saved, start, wanted),
  );
  // A daily is saved apart, by its date, and a position never becomes an attempt at one.
  const { origin = 'shared', savedAt = 0 } = copies.find(({ date }) => date === null) ?? {};
  return (
    known ?? {
      code,
      solution: solution.join(''),
      level: level ?? null,
      origin,
      date: null,
      savedAt,
      fromPosition,
      ...FRESH_ATTEMPT,
      moves: [move],
      played: 1,
      hints: 1,
    }
  );
}

import { undecidedError } from '../checks/error';
import { ratingOf, type Move, type Rating, type StarBorders } from './effort';

/** What rating needs of a game, for one puzzle. */
interface RatedPuzzle {
  cells: number;
  /**
   * The moves from where the last call stopped. With `deep` they go beyond expert, and with a `solution` too
   * they always reach the end.
   */
  moves: (deep: boolean, solution?: readonly number[]) => Iterable<Move>;
  status: () => 'solved' | 'stuck' | 'contradiction';
  count: () => { count: number; gaveUp: boolean; solutions: readonly (readonly (number | null)[])[] };
}

/** A puzzle's rating, or `null` unless it has exactly one solution. */
export function rateByMoves(
  { cells, moves, status, count }: RatedPuzzle,
  borders: StarBorders,
): Rating | null {
  // Deduction never guesses, so a board that it finishes has one solution and need not be counted.
  const made = [...moves(false)];
  if (status() === 'stuck') {
    const found = count();
    if (found.count > 1 || (found.count === 0 && !found.gaveUp)) return null;
    made.push(...moves(true, found.gaveUp ? undefined : found.solutions[0].map(Number)));
  }
  if (status() === 'stuck') throw undecidedError();
  return status() === 'solved' ? ratingOf(made, cells, borders) : null;
}

import type { Rating } from '@puzzles/grid';
import { rateByMoves } from '@puzzles/grid/internal';
import { Bitboard } from './bitboard';
import { countSolutions } from './count';
import { checkPuzzle, type Puzzle } from './puzzle';
import { movesOn, STAR_BORDERS } from './rating/moves';

/**
 * How much work the puzzle is for a person, or `null` unless it has exactly one solution.
 * @throws `GAVE_UP` if neither counting nor deduction can tell how many solutions it has.
 */
export function rate(puzzle: Puzzle): Rating | null {
  checkPuzzle(puzzle);
  const board = new Bitboard(puzzle);
  let legal = board.load(puzzle.givens);
  if (!legal) return null;
  return rateByMoves(
    {
      cells: puzzle.givens.length,
      *moves(deep, solution) {
        legal = yield* movesOn(board, { deep, solution });
      },
      status: () => (!legal ? 'contradiction' : board.isFull() ? 'solved' : 'stuck'),
      count: () => countSolutions(puzzle),
    },
    STAR_BORDERS,
  );
}

import type { Rating } from '@puzzles/grid';
import { rateByMoves } from '@puzzles/grid/internal';
import { boardAt } from './bitboard';
import { countSolutions } from './count';
import { checkPuzzle, type Puzzle } from './puzzle';
import { movesOn, STAR_BORDERS } from './rating/moves';
import { hasDeadEnd } from './steps/basics';

/**
 * How much work the puzzle is for a person, or `null` unless it has exactly one solution.
 * @throws `GAVE_UP` if neither counting nor deduction can tell how many solutions it has.
 */
export function rate(puzzle: Puzzle): Rating | null {
  checkPuzzle(puzzle);
  const board = boardAt(puzzle, { grid: puzzle.givens });
  if (!board) return null;
  return rateByMoves(
    {
      cells: puzzle.givens.length,
      moves: (deep, solution) => movesOn(board, { deep, solution }),
      status: () => (board.isFull() ? 'solved' : hasDeadEnd(board) ? 'contradiction' : 'stuck'),
      count: () => countSolutions(puzzle),
    },
    STAR_BORDERS,
  );
}

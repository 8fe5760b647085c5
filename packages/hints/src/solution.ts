import { PuzzleError } from '@puzzles/grid';
import { settleCount } from '@puzzles/grid/internal';
import type { AnyPosition, AnyPuzzle } from './games';
import type { Reasoner } from './reasoner';

type Grid = AnyPosition['grid'];

/** Hints come in runs on one puzzle. It is known by its content, as a caller may edit an object in place. */
let last: { identity: string; solution: Grid } | undefined;

function findSolution(reasoner: Reasoner, puzzle: AnyPuzzle): Grid {
  const { count, gaveUp, solutions } = settleCount(reasoner.countSolutions(puzzle), () =>
    reasoner.solve(puzzle),
  );
  if (gaveUp && count < 2) {
    throw new PuzzleError(
      'GAVE_UP',
      'The work ran out before this puzzle was shown to have exactly one solution.',
    );
  }
  if (count === 1) return solutions[0];
  const found = count > 1 ? 'several' : 'none';
  throw new PuzzleError(
    'NOT_UNIQUE',
    `Hints need a puzzle with exactly one solution, and this one has ${found}.`,
  );
}

/** A puzzle's one solution. */
export function solutionOf(reasoner: Reasoner, puzzle: AnyPuzzle): Grid {
  const identity = reasoner.identify(puzzle);
  if (last?.identity !== identity) last = { identity, solution: findSolution(reasoner, puzzle) };
  return last.solution;
}

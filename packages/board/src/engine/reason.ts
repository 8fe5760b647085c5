import { PuzzleError, type GameName } from '@puzzles/grid';
import { settleCount, type Deduced, type Tally } from '@puzzles/grid/internal';
import { findClues, type Technique } from '@puzzles/hints/lazy';
import type { AnyPuzzle, Deal } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';

export { findClue } from '@puzzles/hints/lazy';

interface Core {
  countSolutions(puzzle: AnyPuzzle): Tally<Deal['solution']>;
  grade(puzzle: AnyPuzzle): Deal['level'];
  solve(puzzle: AnyPuzzle): Deduced<Deal['solution']>;
  techniques: object;
}

// Named one by one, so that the readers of text forms stay out of the bundle.
const CORES: Record<GameName, Core> = {
  takuzu: {
    countSolutions: takuzu.countSolutions,
    grade: takuzu.grade,
    solve: takuzu.solve,
    techniques: takuzu.TECHNIQUES,
  },
  suguru: {
    countSolutions: suguru.countSolutions,
    grade: suguru.grade,
    solve: suguru.solve,
    techniques: suguru.TECHNIQUES,
  },
};

/** Solves and grades a puzzle from elsewhere, or refuses it unless it has exactly one solution. */
export function prove(puzzle: AnyPuzzle): Deal {
  const core = CORES[puzzle.game];
  const { count, gaveUp, solutions } = settleCount(core.countSolutions(puzzle), () => core.solve(puzzle));
  if (gaveUp) throw new PuzzleError('GAVE_UP', 'The search for solutions ran out of work.');
  if (count !== 1) {
    throw new PuzzleError('NOT_UNIQUE', `The puzzle has ${count === 0 ? 'no' : 'more than one'} solution.`);
  }
  return { puzzle, solution: solutions[0], level: core.grade(puzzle) };
}

/** The techniques on the way from the givens to the solution, simplest first. */
export function techniquesOf(puzzle: AnyPuzzle): Technique[] {
  const used = new Set(findClues(puzzle).map(({ technique }) => technique));
  return (Object.keys(CORES[puzzle.game].techniques) as Technique[]).filter((id) => used.has(id));
}

import { PuzzleError, type GameName } from '@puzzles/grid';
import { findClue, findClues } from '@puzzles/hints/lazy';
import type { AnyPosition, Clue, Technique } from '@puzzles/hints/lazy';
import type { AnyPuzzle, Deal, DealOptions } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';

interface Core<Puzzle extends AnyPuzzle = AnyPuzzle> {
  generate(options: DealOptions): Deal;
  daily(date: string): Deal;
  countSolutions(puzzle: Puzzle): { count: number; gaveUp: boolean; solutions: readonly Deal['solution'][] };
  grade(puzzle: Puzzle): Deal['level'];
  TECHNIQUES: object;
}

// Named one by one, so that the readers of text forms stay out of the bundle.
const CORES: Record<GameName, Core> = {
  takuzu: {
    generate: ({ size, level, seed }) => takuzu.generate({ size, level, seed }),
    daily: takuzu.daily,
    countSolutions: takuzu.countSolutions,
    grade: takuzu.grade,
    TECHNIQUES: takuzu.TECHNIQUES,
  } satisfies Core<takuzu.Puzzle>,
  suguru: {
    generate: suguru.generate,
    daily: suguru.daily,
    countSolutions: suguru.countSolutions,
    grade: suguru.grade,
    TECHNIQUES: suguru.TECHNIQUES,
  } satisfies Core<suguru.Puzzle>,
};

/** The work that is too heavy, or too much code, for a page's main thread. */
export const work = {
  generate: (game: GameName, options: DealOptions): Deal => CORES[game].generate(options),

  daily: (game: GameName, date: string): Deal => CORES[game].daily(date),

  prove(puzzle: AnyPuzzle): Deal {
    const core = CORES[puzzle.game];
    const { count, gaveUp, solutions } = core.countSolutions(puzzle);
    if (gaveUp) throw new PuzzleError('GAVE_UP', 'The search for solutions ran out of work.');
    if (count !== 1) {
      throw new PuzzleError('NOT_UNIQUE', `The puzzle has ${count === 0 ? 'no' : 'more than one'} solution.`);
    }
    return { puzzle, solution: solutions[0], level: core.grade(puzzle) };
  },

  clue: (puzzle: AnyPuzzle, position: AnyPosition): Clue => findClue(puzzle, position),

  /** The techniques on the way from the givens to the solution, simplest first. */
  techniques(puzzle: AnyPuzzle): Technique[] {
    const used = new Set(findClues(puzzle).map(({ technique }) => technique));
    return (Object.keys(CORES[puzzle.game].TECHNIQUES) as Technique[]).filter((id) => used.has(id));
  },
};

export type Work = typeof work;

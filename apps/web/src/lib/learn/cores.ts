import type { GameName, Level } from '@puzzles/grid';
import type { AnyStep, Technique } from '@puzzles/hints/lazy';
import type { AnyPosition, AnyPuzzle, Grid } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';

/** What teaching needs of a game's engine. */
interface Core {
  levels: Partial<Record<Technique, Level>>;
  solve(puzzle: AnyPuzzle): { steps: AnyStep[] };
  countSolutions(puzzle: AnyPuzzle): { solutions: readonly Grid[] };
  findSteps(puzzle: AnyPuzzle, position: AnyPosition, technique: Technique): AnyStep[];
  breaksRule(puzzle: AnyPuzzle, grid: Grid): boolean;
  /** What the rules leave open in each cell; nothing in a game without notes. */
  candidates(puzzle: AnyPuzzle, grid: Grid): number[][];
  encode(puzzle: AnyPuzzle): string;
}

// Named one by one, so that the generators and the readers of text forms stay out of the page.
export const CORES: Readonly<Record<GameName, Core>> = {
  takuzu: {
    levels: takuzu.TECHNIQUES,
    solve: takuzu.solve,
    countSolutions: takuzu.countSolutions,
    findSteps: takuzu.findSteps,
    breaksRule: (puzzle: takuzu.Puzzle, grid: takuzu.Grid) => takuzu.conflicts(puzzle, grid).length > 0,
    candidates: (_, grid) => grid.map(() => []),
    encode: takuzu.encode,
  },
  suguru: {
    levels: suguru.TECHNIQUES,
    solve: suguru.solve,
    countSolutions: suguru.countSolutions,
    findSteps: suguru.findSteps,
    breaksRule: (puzzle: suguru.Puzzle, grid) => suguru.conflicts(puzzle, grid).length > 0,
    candidates: suguru.candidates,
    encode: suguru.encode,
  },
};

/** A game's techniques, simplest first, or only those of one level. */
export function techniquesOf(game: GameName, level?: Level): Technique[] {
  const { levels } = CORES[game];
  return (Object.keys(levels) as Technique[]).filter((id) => !level || levels[id] === level);
}

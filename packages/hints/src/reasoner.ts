import type { Deduced, Tally } from '@puzzles/grid/internal';
import type { Clue } from './clue';
import type { AnyPosition, AnyPuzzle, AnyStep } from './games';

type Grid = AnyPosition['grid'];

/** What finding a clue needs from a game. Each method takes that game's own puzzles, already checked. */
export interface Reasoner {
  /** Text that is the same for two puzzles only if they are. */
  identify(puzzle: AnyPuzzle): string;
  countSolutions(puzzle: AnyPuzzle): Tally<Grid>;
  solve(puzzle: AnyPuzzle): Deduced<Grid>;
  nextStep(puzzle: AnyPuzzle, position: AnyPosition): AnyStep | null;
  stepClue(puzzle: AnyPuzzle, position: AnyPosition, step: AnyStep): Clue;
  mistakeClue(puzzle: AnyPuzzle, grid: Grid, wrong: number[]): Clue;
  lostNoteClue?(puzzle: AnyPuzzle, position: AnyPosition, solution: Grid): Clue | null;
  /** The steps of one technique that hold in a position. */
  findSteps(puzzle: AnyPuzzle, position: AnyPosition, technique: AnyStep['technique']): AnyStep[];
}

import {
  PuzzleError,
  type CountOptions,
  type GameName,
  type Level,
  type Rating,
  type SolveOptions,
} from '@puzzles/grid';
import { definedOptions, gameOption, quote } from '@puzzles/grid/internal';
import type { Conflict, CoreOptions, Count, Form, Generated, GenerateOptions, Grid } from './types';
import type { DailyOptions, DeepSolved, DeepStep, Position, Puzzle, Technique } from './types';

/** What both cores export. These are properties and not methods, so that their parameters are checked strictly. */
export interface Core<Game extends GameName> {
  generate: (options: CoreOptions<Game>) => Generated<Game>;
  daily: (date: string, options: DailyOptions<Game> | undefined) => Generated<Game>;
  checkPuzzle: (puzzle: Puzzle<Game>) => void;
  checkPosition: (puzzle: Puzzle<Game>, position: Position<Game>) => void;
  conflicts: (puzzle: Puzzle<Game>, grid: Grid<Game>) => Conflict<Game>[];
  isSolved: (puzzle: Puzzle<Game>, grid: Grid<Game>) => boolean;
  TECHNIQUES: Readonly<Record<Technique<Game>, Level>>;
  grade: (puzzle: Puzzle<Game>) => Level | null;
  rate: (puzzle: Puzzle<Game>) => Rating | null;
  solve: (puzzle: Puzzle<Game>, options: SolveOptions) => DeepSolved<Game>;
  nextStep: (puzzle: Puzzle<Game>, position: Position<Game>, options: SolveOptions) => DeepStep<Game> | null;
  findSteps: (
    puzzle: Puzzle<Game>,
    position: Position<Game>,
    technique: Technique<Game> | 'deep-what-if',
  ) => DeepStep<Game>[];
  countSolutions: (puzzle: Puzzle<Game>, options?: CountOptions) => Count<Game>;
  encode: (puzzle: Puzzle<Game>) => string;
  puzzleNumber: (puzzle: Puzzle<Game>) => number;
  format: (puzzle: Puzzle<Game>, form?: Form<Game>) => string;
}

/**
 * The same export from each core, by game. Every function builds such a table of just the export that it
 * needs, since a table of whole cores would bring all of both into any bundle. For the same reason, functions
 * that a page may load separately are in separate files.
 */
export type InEachCore<Name extends keyof Core<GameName>> = { [Game in GameName]: Core<Game>[Name] };

/**
 * Splits options into the game and the rest, for that game's core to check. Options that are `undefined` are
 * dropped.
 */
export function splitOptions<Game extends GameName>(
  options: GenerateOptions<Game>,
): [Game, CoreOptions<Game>] {
  const game = gameOption(options?.game);
  return [game, definedOptions({ ...options, game: undefined })];
}

/** Says what to write in place of two habits from the command line: a bare game, and Master as a level. */
export function refuseCommandForms(options: unknown): void {
  if (typeof options === 'string') {
    throw new PuzzleError('BAD_OPTION', `The game goes inside the options: { game: ${quote(options)} }.`);
  }
  if ((options as { level?: unknown } | null)?.level === 'master') {
    throw new PuzzleError('BAD_OPTION', 'Master is beyond the four levels. Ask for it with stars: 7.');
  }
}

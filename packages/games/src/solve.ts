import type { GameName, Level, SolveOptions } from '@puzzles/grid';
import { gameOf, gameOption } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import type { InEachCore } from './cores';
import type { DeepSolved, DeepStep, Position, Puzzle, Solved, Step, Technique } from './types';

/** The lowest level whose techniques finish the puzzle, or `null`. A level proves the solution unique. */
export function grade<Game extends GameName>(puzzle: Puzzle<Game>): Level | null {
  const cores: InEachCore<'grade'> = { takuzu: takuzu.grade, suguru: suguru.grade };
  return cores[gameOf<Game>(puzzle)](puzzle);
}

/** With `{ deep: true }`, it also takes `deep-what-if` steps, which finish most puzzles beyond expert. */
export function solve<Game extends GameName>(puzzle: Puzzle<Game>, options: SolveOptions): DeepSolved<Game>;
/** Solves by deduction alone, always taking the simplest step. It never guesses. */
export function solve<Game extends GameName>(puzzle: Puzzle<Game>): Solved<Game>;
export function solve<Game extends GameName>(
  puzzle: Puzzle<Game>,
  options: SolveOptions = {},
): DeepSolved<Game> {
  const cores: InEachCore<'solve'> = { takuzu: takuzu.solve, suguru: suguru.solve };
  return cores[gameOf<Game>(puzzle)](puzzle, options);
}

/** With `{ deep: true }`, a position that is beyond the four levels gets a `deep-what-if`, if it has one. */
export function nextStep<Game extends GameName>(
  puzzle: Puzzle<Game>,
  position: Position<Game>,
  options: SolveOptions,
): DeepStep<Game> | null;
/** The simplest step from a position; `null` if it is full, breaks a rule or is beyond the techniques. */
export function nextStep<Game extends GameName>(
  puzzle: Puzzle<Game>,
  position: Position<Game>,
): Step<Game> | null;
export function nextStep<Game extends GameName>(
  puzzle: Puzzle<Game>,
  position: Position<Game>,
  options: SolveOptions = {},
): DeepStep<Game> | null {
  const cores: InEachCore<'nextStep'> = { takuzu: takuzu.nextStep, suguru: suguru.nextStep };
  return cores[gameOf<Game>(puzzle)](puzzle, position, options);
}

/** Every use of one technique in a position, even where a simpler one would do. */
export function findSteps<Game extends GameName>(
  puzzle: Puzzle<Game>,
  position: Position<Game>,
  technique: Technique<Game>,
): Step<Game>[];
/** The same, for a technique that may be `deep-what-if`. */
export function findSteps<Game extends GameName>(
  puzzle: Puzzle<Game>,
  position: Position<Game>,
  technique: Technique<Game> | 'deep-what-if',
): DeepStep<Game>[];
export function findSteps<Game extends GameName>(
  puzzle: Puzzle<Game>,
  position: Position<Game>,
  technique: Technique<Game> | 'deep-what-if',
): DeepStep<Game>[] {
  const cores: InEachCore<'findSteps'> = { takuzu: takuzu.findSteps, suguru: suguru.findSteps };
  return cores[gameOf<Game>(puzzle)](puzzle, position, technique);
}

/** A game's techniques with their levels, simplest first. */
export function techniquesOf<Game extends GameName>(game: Game): { id: Technique<Game>; level: Level }[] {
  const cores: InEachCore<'TECHNIQUES'> = { takuzu: takuzu.TECHNIQUES, suguru: suguru.TECHNIQUES };
  const levels = cores[gameOption(game)];
  return Object.entries<Level>(levels).map(([id, level]) => ({ id: id as Technique<Game>, level }));
}

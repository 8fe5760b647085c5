import { PuzzleError, type GameName } from '@puzzles/grid';
import { choiceOption, GAME_NAMES, quote } from '@puzzles/grid/internal';
import type * as suguru from '@puzzles/suguru-core';
import type * as takuzu from '@puzzles/takuzu-core';

/** A puzzle of either game. */
export type AnyPuzzle = takuzu.Puzzle | suguru.Puzzle;

/** A position of either game. */
export type AnyPosition = takuzu.Position | suguru.Position;

/** A step of either game's solver. */
export type AnyStep = takuzu.Step | suguru.Step;

/** The id of a technique of either game. */
export type Technique = AnyStep['technique'];

/** `game`, if it names one. */
export function gameOption(game: unknown): GameName {
  return choiceOption('game', game, GAME_NAMES);
}

/** The game that a puzzle says it is. The rest of it is for that game's core to check. */
export function gameOf(puzzle: AnyPuzzle): GameName {
  if (typeof puzzle !== 'object' || puzzle === null) {
    throw new PuzzleError('BAD_PUZZLE', `A puzzle is an object, not ${quote(puzzle)}.`);
  }
  if (GAME_NAMES.includes(puzzle.game)) return puzzle.game;
  const advice = 'puzzle' in puzzle ? ' Pass the `puzzle` inside this result.' : '';
  throw new PuzzleError(
    'BAD_PUZZLE',
    `The puzzle's game must be "takuzu" or "suguru", not ${quote(puzzle.game)}.${advice}`,
  );
}

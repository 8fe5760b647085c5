import { gameOfCode, PuzzleError, type GameName } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import type { AnyPuzzle } from '../board';
import type { Choice, Game, Rules } from './rules';
import { suguru } from './suguru';
import { takuzu } from './takuzu';

export const GAMES: Readonly<Record<GameName, Game>> = { takuzu, suguru };

export function rulesFor(puzzle: AnyPuzzle): Rules {
  const game = GAME_NAMES.find((name) => name === puzzle?.game);
  if (!game) throw new PuzzleError('BAD_PUZZLE', 'A puzzle is an object whose game is "takuzu" or "suguru".');
  return GAMES[game].rulesFor(puzzle);
}

/** The sizes that a game offers, and the choices that are one tap away. */
export function choicesOf(game: GameName): { sizes: readonly number[]; classics: readonly Choice[] } {
  const { sizes, classics } = GAMES[game];
  return { sizes, classics };
}

/** The puzzle in a code of either game. */
export function decodeEither(code: string): AnyPuzzle {
  // With no game to go by, either reader names what is wrong with the code.
  return GAMES[gameOfCode(code) ?? 'takuzu'].decode(code);
}

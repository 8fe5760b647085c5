import { GAME_NAMES, type GameName } from '@puzzles/games';

/** Whether a part of an address names a game. */
export function match(param: string): param is GameName {
  return GAME_NAMES.some((game) => game === param);
}

import { GAME_NAMES, type GameName } from '@puzzles/grid';

export function match(param: string): param is GameName {
  return GAME_NAMES.includes(param as GameName);
}

import type { GameName } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';

export function match(param: string): param is GameName {
  return GAME_NAMES.includes(param as GameName);
}

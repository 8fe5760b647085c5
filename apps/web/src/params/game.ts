import type { GameName } from '@puzzles/grid';
import { GAMES } from '$lib/site/games';

export function match(param: string): param is GameName {
  return GAMES.includes(param as GameName);
}

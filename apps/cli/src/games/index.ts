import type { GameName, Puzzle } from '@puzzles/games';
import type { GameModule } from './game';
import { suguru } from './suguru';
import { takuzu } from './takuzu';

export type { GameFlag, GameFlags } from './game';

/** Each game's module. */
export const GAMES: { [Game in GameName]: GameModule<Game> } = { takuzu, suguru };

/** The module for a puzzle's game. */
export function moduleFor<Game extends GameName>(puzzle: Puzzle<Game>): GameModule<Game> {
  const { game }: { game: Game } = puzzle;
  return GAMES[game];
}

import { GAME_NAMES, type GameName, type Puzzle } from '@puzzles/games';
import type { GameFlag, GameFlags, GameModule } from './game';
import { suguru } from './suguru';
import { takuzu } from './takuzu';

export type { GameFlag, GameFlags } from './game';

/** Each game's module. */
export const GAMES: { [Game in GameName]: GameModule<Game> } = { takuzu, suguru };

/** The flags of all games. */
export const GAME_FLAGS: readonly GameFlag[] = GAME_NAMES.flatMap((game) => GAMES[game].flags);

/** Of a command's flags, those that belong to a game. They are plain data, and can go to a thread. */
export function gameFlagsIn(flags: GameFlags): GameFlags {
  return Object.fromEntries(GAME_FLAGS.map(({ key }) => [key, flags[key]]));
}

/** The module for a puzzle's game. */
export function moduleFor<Game extends GameName>(puzzle: Puzzle<Game>): GameModule<Game> {
  const { game }: { game: Game } = puzzle;
  return GAMES[game];
}

// For pages and workers that should download a game's generator only when a puzzle of it is first asked for.
import type { GameName } from '@puzzles/grid';
import { gameOption } from '@puzzles/grid/internal';
import { splitOptions, type Core } from './cores';
import type { CoreOptions, DailyOptions, Generated, GenerateOptions } from './types';

const GENERATORS: {
  [Game in GameName]: (
    options?: CoreOptions<Game> | DailyOptions<Game>,
  ) => Promise<Pick<Core<Game>, 'generate' | 'daily'>>;
} = {
  takuzu: () => import('./takuzu/generator'),
  suguru: (options) =>
    options?.regions === undefined ? import('./suguru/generator') : import('./suguru/layout-generator'),
};

/** As `generate` of `@puzzles/games`, once that game's generator has loaded. */
export async function generate<Game extends GameName>(
  options: GenerateOptions<Game>,
): Promise<Generated<Game>> {
  const [game, forCore] = splitOptions(options);
  return (await GENERATORS[game](forCore)).generate(forCore);
}

/** As `daily` of `@puzzles/games`, once that game's generator has loaded. */
export async function daily<Game extends GameName>(
  game: Game,
  date: string,
  options?: DailyOptions<Game>,
): Promise<Generated<Game>> {
  return (await GENERATORS[gameOption(game)](options)).daily(date, options);
}

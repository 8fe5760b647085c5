import type { GameName } from '@puzzles/grid';
import { gameOption } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { refuseCommandForms, splitOptions, type InEachCore } from './cores';
import type { DailyOptions, Generated, GenerateOptions } from './types';

/**
 * Makes a puzzle of exactly the level or the stars asked for. The same options and seed give the same puzzle in every
 * release. An option of the other game is refused, unless it is `undefined`.
 */
export function generate<Game extends GameName>(options: GenerateOptions<Game>): Generated<Game> {
  refuseCommandForms(options);
  const cores: InEachCore<'generate'> = { takuzu: takuzu.generate, suguru: suguru.generate };
  const [game, forCore] = splitOptions(options);
  return cores[game](forCore);
}

/**
 * A game's puzzle for a calendar date such as `2026-12-25`, the same for everybody and in every release. It is the
 * site's, or with a `series` a publisher's own.
 */
export function daily<Game extends GameName>(
  game: Game,
  date: string,
  options?: DailyOptions<Game>,
): Generated<Game> {
  const cores: InEachCore<'daily'> = { takuzu: takuzu.daily, suguru: suguru.daily };
  return cores[gameOption(game)](date, options);
}

import type { Puzzle } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';
import type { DraftInput, GameModule } from './game-module';
import { suguru } from './suguru';
import { takuzu } from './takuzu';

const GAME_MODULES: { [Game in GameName]: GameModule<Game> } = { takuzu, suguru };

export function inputFor<Game extends GameName>(draft: Puzzle<Game>): DraftInput {
  const game: Game = draft.game;
  return GAME_MODULES[game].inputFor(draft);
}

import type { Puzzle } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';
import type { DraftInput, EntryGame } from './entry';
import { suguru } from './suguru';
import { takuzu } from './takuzu';

export const ENTRY_GAMES: { [Game in GameName]: EntryGame<Game> } = { takuzu, suguru };

export function inputFor<Game extends GameName>(draft: Puzzle<Game>): DraftInput {
  const game: Game = draft.game;
  return ENTRY_GAMES[game].inputFor(draft);
}

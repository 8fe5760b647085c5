import type { Puzzle } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';
import type { GameTraits, GameUi, PuzzleUi } from './game-ui';
import { suguru } from './suguru';
import { takuzu } from './takuzu';

/** The one place where the board chooses between the games. */
const GAME_UIS: { [Game in GameName]: GameUi<Game> } = { takuzu, suguru };

/** How a game is played and which controls it has. */
export function traitsOf(game: GameName): GameTraits {
  return GAME_UIS[game].traits;
}

/** How a puzzle of either game is drawn. */
export function puzzleUiFor<Game extends GameName>(puzzle: Puzzle<Game>): PuzzleUi {
  const game: Game = puzzle.game;
  return GAME_UIS[game].forPuzzle(puzzle);
}

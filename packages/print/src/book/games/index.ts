import { decode, type Puzzle } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';
import type { Shape } from '../../shape';
import type { BookGame, OrnamentPlace } from './game';
import { suguruBook } from './suguru';
import { takuzuBook } from './takuzu';

const GAMES: { [Game in GameName]: BookGame<Game> } = { takuzu: takuzuBook, suguru: suguruBook };

/** The puzzle of the worked example for puzzles like this one. */
export function exampleFor<Game extends GameName>(puzzle: Puzzle<Game>): Puzzle {
  const game: Game = puzzle.game;
  return decode(GAMES[game].example(puzzle));
}

/** The ornament of a page that opens the book, or a chapter, with this puzzle. */
export function drawOrnament<Game extends GameName>(puzzle: Puzzle<Game>, place: OrnamentPlace): Shape[] {
  const game: Game = puzzle.game;
  return GAMES[game].ornament(puzzle, place);
}

/** What publishers call a game. */
export function namesOfGame(game: GameName): readonly string[] {
  return GAMES[game].names;
}

import type { GameName, GenerateOptions, Puzzle } from '@puzzles/games';
import type { Sides } from '@puzzles/grid/internal';
import type { Fields } from '../../book/schema';

/** What a book file must know about one game's recipes. */
export interface Recipes<Game extends GameName> {
  title: string;
  /** The options of `generate` that only this game has. */
  fields: () => Fields;
  /** Refuses those options, where their schemas are not enough. */
  check?: (options: GenerateOptions<Game>, place: string) => void;
  /** The one of them that the generator may find not to suit the board. */
  boardField: keyof GenerateOptions<Game> & string;
  /** The side of a board whose recipe names none. */
  defaultSize: number;
  /** An empty board that takes as much room in a book as the recipe's puzzles will. */
  blankBoard: (board: Sides & { givens: null[] }, options: GenerateOptions<Game>) => Puzzle<Game>;
}

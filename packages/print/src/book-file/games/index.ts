import type { GameName, GenerateOptions, Puzzle } from '@puzzles/games';
import { readGenerateOptions } from '@puzzles/grid/internal';
import type { Recipes } from './recipes';
import { suguruRecipes } from './suguru';
import { takuzuRecipes } from './takuzu';

/** Each game's part in a book file. */
export const RECIPES: { [Game in GameName]: Recipes<Game> } = {
  takuzu: takuzuRecipes,
  suguru: suguruRecipes,
};

/** Refuses what the recipe's game finds wrong with its own options. */
export function checkOwnOptions<Game extends GameName>(options: GenerateOptions<Game>, place: string): void {
  const { check }: Recipes<Game> = RECIPES[options.game];
  check?.(options, place);
}

/** An empty board that takes as much room in a book as a puzzle made with these options. */
export function blankBoardFor<Game extends GameName>(options: GenerateOptions<Game>): Puzzle<Game> {
  const { defaultSize, blankBoard }: Recipes<Game> = RECIPES[options.game];
  const sides = { size: options.size, width: options.width, height: options.height };
  const { width, height } = readGenerateOptions(sides, defaultSize);
  return blankBoard({ width, height, givens: Array<null>(width * height).fill(null) }, options);
}

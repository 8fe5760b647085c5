import { checkPuzzle, type Puzzle } from '@puzzles/games';
import type { GameName, Symbols } from '@puzzles/grid';
import { gameOf } from '@puzzles/grid/internal';
import type { PuzzleStyle } from './style';
import { suguruStyle } from './suguru';
import { takuzuStyle } from './takuzu';

/** A puzzle of either game. */
export type AnyPuzzle = Puzzle;

/** A puzzle, or anything that holds one under `puzzle`, such as a result of `generate`. */
export type Printable = AnyPuzzle | { readonly puzzle: AnyPuzzle };

const STYLES: { [Game in GameName]: (puzzle: Puzzle<Game>, symbols: Symbols) => PuzzleStyle } = {
  takuzu: takuzuStyle,
  suguru: suguruStyle,
};

/** How a well-formed puzzle is drawn and worded. */
export function styleOf<Game extends GameName>(puzzle: Puzzle<Game>, symbols: Symbols): PuzzleStyle {
  return STYLES[gameOf<Game>(puzzle)](puzzle, symbols);
}

/** The puzzle that an item is or holds. It is refused unless it is well-formed. */
export function puzzleIn(item: Printable): Puzzle {
  const puzzle = typeof item === 'object' && item !== null && 'puzzle' in item ? item.puzzle : item;
  checkPuzzle(puzzle);
  return puzzle;
}

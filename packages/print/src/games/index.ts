import { checkPuzzle, type Puzzle } from '@puzzles/games';
import type { GameName, Symbols } from '@puzzles/grid';
import { gameOf } from '@puzzles/grid/internal';
import type { Messages } from '../messages';
import type { GameStyle, PuzzleStyle } from './style';
import { suguruStyle } from './suguru';
import { takuzuStyle } from './takuzu';

/** A puzzle of either game. */
export type AnyPuzzle = Puzzle;

/** A puzzle, or anything that holds one under `puzzle`, such as a result of `generate`. */
export type Printable = AnyPuzzle | { readonly puzzle: AnyPuzzle };

const STYLES: { [Game in GameName]: GameStyle<Game> } = {
  takuzu: takuzuStyle,
  suguru: suguruStyle,
};

/** How a well-formed puzzle is drawn and worded. */
export function styleOf<Game extends GameName>(puzzle: Puzzle<Game>, symbols: Symbols): PuzzleStyle {
  return STYLES[gameOf<Game>(puzzle)].styleOf(puzzle, symbols);
}

/** The rules of one or more puzzles whose styles give the same name, as sentences. */
export function rulesOf<Game extends GameName>(
  puzzles: readonly Puzzle<Game>[],
  symbols: Symbols,
  messages: Messages,
): string[] {
  return STYLES[gameOf<Game>(puzzles[0])].rules(puzzles, symbols, messages);
}

/** The puzzle that an item is or holds. It is refused unless it is well-formed. */
export function puzzleIn(item: Printable): Puzzle {
  const puzzle = typeof item === 'object' && item !== null && 'puzzle' in item ? item.puzzle : item;
  checkPuzzle(puzzle);
  return puzzle;
}

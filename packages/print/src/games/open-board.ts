import { PuzzleError, type Symbols } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import type { Board, Printable } from './board';
import { suguruBoard } from './suguru';
import { takuzuBoard } from './takuzu';

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks a puzzle and chooses its game's module. Nothing else in the package asks which game it is. */
export function openBoard(item: Printable, symbols: Symbols): Board {
  const puzzle = isObject(item) && 'puzzle' in item ? item.puzzle : item;
  if (!isObject(puzzle)) throw new PuzzleError('BAD_PUZZLE', `A puzzle is an object, not ${quote(puzzle)}.`);
  const game = 'game' in puzzle ? puzzle.game : undefined;
  if (!('game' in puzzle) || (game !== 'takuzu' && game !== 'suguru')) {
    throw new PuzzleError('BAD_PUZZLE', `A puzzle's game is "takuzu" or "suguru", not ${quote(game)}.`);
  }
  const board = puzzle.game === 'takuzu' ? takuzuBoard(puzzle, symbols) : suguruBoard(puzzle);
  board.checkGrid(board.givens);
  return board;
}

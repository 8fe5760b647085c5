import type { GameName } from '@puzzles/grid';
import { gameOf } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import type { InEachCore } from './cores';
import type { Conflict, Grid, Position, Puzzle } from './types';

function checkInCore<Game extends GameName>(puzzle: Puzzle<Game>): void {
  const cores: InEachCore<'checkPuzzle'> = { takuzu: takuzu.checkPuzzle, suguru: suguru.checkPuzzle };
  cores[gameOf<Game>(puzzle)](puzzle);
}

/** Refuses anything that is not a well-formed puzzle. Givens that merely break a rule pass. */
export function checkPuzzle(value: unknown): asserts value is Puzzle {
  // The cores check whatever they are given, although their types ask for a puzzle.
  checkInCore(value as Puzzle);
}

/** Refuses a malformed puzzle, and a position that does not fit its board or has lost a given. */
export function checkPosition<Game extends GameName>(puzzle: Puzzle<Game>, position: Position<Game>): void {
  const cores: InEachCore<'checkPosition'> = { takuzu: takuzu.checkPosition, suguru: suguru.checkPosition };
  return cores[gameOf<Game>(puzzle)](puzzle, position);
}

/** The rules that a grid breaks. */
export function conflicts<Game extends GameName>(puzzle: Puzzle<Game>, grid: Grid<Game>): Conflict<Game>[] {
  const cores: InEachCore<'conflicts'> = { takuzu: takuzu.conflicts, suguru: suguru.conflicts };
  return cores[gameOf<Game>(puzzle)](puzzle, grid);
}

/** Whether the grid is full, keeps the givens and breaks no rule. */
export function isSolved<Game extends GameName>(puzzle: Puzzle<Game>, grid: Grid<Game>): boolean {
  const cores: InEachCore<'isSolved'> = { takuzu: takuzu.isSolved, suguru: suguru.isSolved };
  return cores[gameOf<Game>(puzzle)](puzzle, grid);
}

import type { Sides } from '../cells/geometry';
import { cellName } from '../cells/names';
import { GAME_NAMES, READ_SIDES, type GameName } from '../terms';
import { PuzzleError, quote } from './error';

function checkGame(puzzle: unknown, allowed: readonly GameName[]): void {
  if (typeof puzzle !== 'object' || puzzle === null) {
    throw new PuzzleError('BAD_PUZZLE', `A puzzle is an object, not ${quote(puzzle)}.`);
  }
  const { game } = puzzle as { game: GameName };
  if (allowed.includes(game)) return;
  const advice = 'puzzle' in puzzle ? ' Pass the `puzzle` inside this result.' : '';
  throw new PuzzleError(
    'BAD_PUZZLE',
    `The puzzle's game must be ${allowed.map(quote).join(' or ')}, not ${quote(game)}.${advice}`,
  );
}

/** The game that a puzzle names, if it names one. The rest of it is for that game's core to check. */
export function gameOf<Game extends GameName>(puzzle: { game: Game }): Game {
  checkGame(puzzle, GAME_NAMES);
  return puzzle.game;
}

/** Checks what every puzzle has: its game and two sides within the limits. */
export function checkShape(puzzle: unknown, game: GameName): void {
  checkGame(puzzle, [game]);
  const fields = puzzle as Record<string, unknown>;
  for (const name of ['width', 'height']) {
    const side = fields[name];
    const whole = typeof side === 'number' && Number.isInteger(side);
    if (whole && side >= READ_SIDES.min && side <= READ_SIDES.max) continue;
    throw new PuzzleError(
      whole && side > READ_SIDES.max ? 'TOO_LARGE' : 'BAD_PUZZLE',
      `The ${name} must be a whole number from ${READ_SIDES.min} to ${READ_SIDES.max}, not ${quote(side)}.`,
    );
  }
}

/** Checks that `list` is an array with one item for each of a board's cells. */
export function checkCellList(
  name: string,
  list: unknown,
  cells: number,
): asserts list is readonly unknown[] {
  if (Array.isArray(list) && list.length === cells) return;
  const found = Array.isArray(list) ? list.length : quote(list);
  throw new PuzzleError('BAD_PUZZLE', `${name} must be an array of ${cells} cells, not ${found}.`);
}

/** What a game's cells may hold besides `null`. */
export interface CellRule {
  allows: (value: unknown, cell: number) => boolean;
  /** The same in words, to follow "must be" in a refusal. */
  expected: (cell: number) => string;
}

/** Refuses a grid of the wrong length, or with a value that its cell may not hold. */
export function checkCells(
  { width, height }: Sides,
  name: string,
  grid: unknown,
  { allows, expected }: CellRule,
): asserts grid is readonly unknown[] {
  checkCellList(name, grid, width * height);
  for (let cell = 0; cell < grid.length; cell++) {
    if (grid[cell] === null || allows(grid[cell], cell)) continue;
    throw new PuzzleError(
      'BAD_PUZZLE',
      `${cellName(cell, width)} in ${name} must be ${expected(cell)}, not ${quote(grid[cell])}.`,
    );
  }
}

/**
 * Refuses a position unless its grid fits the board and keeps the givens. The puzzle must have been checked.
 */
export function checkPositionCells(
  puzzle: Sides & { givens: readonly unknown[] },
  position: unknown,
  rule: CellRule,
): void {
  if (typeof position !== 'object' || position === null || Array.isArray(position)) {
    throw new PuzzleError('BAD_PUZZLE', `A position is an object with a grid, not ${quote(position)}.`);
  }
  const { grid } = position as { grid?: unknown };
  checkCells(puzzle, 'grid', grid, rule);
  const lost = puzzle.givens.findIndex((given, cell) => given !== null && given !== grid[cell]);
  if (lost >= 0) {
    const name = cellName(lost, puzzle.width);
    throw new PuzzleError('BAD_PUZZLE', `${name} in grid must keep its given, ${puzzle.givens[lost]}.`);
  }
}

import { checkPosition, type Grid, type Position, type Puzzle } from '@puzzles/games';
import { PuzzleError, type GameName } from '@puzzles/grid';
import { gameOf, quote } from '@puzzles/grid/internal';
import type { AnyPosition, AnyPuzzle, Clue, Hint, Placement } from './clue';
import type { HintApplier } from './game-modules';
import { suguruApplier } from './suguru/applier';

const APPLIERS: { [Game in GameName]: HintApplier<Game> } = {
  takuzu: {
    valueTest: () => (_cell, value) => value === 0 || value === 1,
    positionAfter: (_puzzle, _position, grid) => ({ grid }),
  },
  suguru: suguruApplier,
};

function checkChange(
  { game, givens }: AnyPuzzle,
  change: Hint | Clue,
  fits: (cell: number, value: unknown) => boolean,
): void {
  if (typeof change !== 'object' || change === null) {
    throw new PuzzleError('BAD_OPTION', `A hint is an object, not ${quote(change)}.`);
  }
  if (change.game !== undefined && change.game !== game)
    throw new PuzzleError('BAD_OPTION', `This hint is for a ${change.game} puzzle, not a ${game}.`);
  const free = (cell: number): boolean => Number.isInteger(cell) && givens[cell] === null;
  const possible = (entry: Placement): boolean => free(entry?.cell) && fits(entry.cell, entry.value);
  for (const name of ['focus', 'place', 'eliminate', 'restore'] as const) {
    const list = change[name];
    const sound =
      Array.isArray(list) &&
      (name === 'focus' ? [...change[name]].every(free) : [...change[name]].every(possible));
    if (!sound) throw new PuzzleError('BAD_OPTION', `The hint's ${name} does not fit this puzzle.`);
  }
}

/** The Takuzu position after a hint: its pieces are placed, or its mistake is cleared. */
export function applyHint(
  puzzle: Puzzle<'takuzu'>,
  position: Position<'takuzu'>,
  hint: Hint | Clue,
): Position<'takuzu'>;
/**
 * The Suguru position after a hint. A mistake is cleared and a lost note restored. A placed digit leaves
 * the notes of the cells that see it. An elimination is written into the notes, even where there were none.
 */
export function applyHint(
  puzzle: Puzzle<'suguru'>,
  position: Position<'suguru'>,
  hint: Hint | Clue,
): Position<'suguru'>;
/** The position of either game after a hint. */
export function applyHint(puzzle: AnyPuzzle, position: AnyPosition, hint: Hint | Clue): AnyPosition;
export function applyHint<Game extends GameName>(
  puzzle: Puzzle<Game>,
  position: Position<Game>,
  hint: Hint | Clue,
): Position<Game> {
  checkPosition(puzzle, position);
  const applier: HintApplier<Game> = APPLIERS[gameOf<Game>(puzzle)];
  checkChange(puzzle, hint, applier.valueTest(puzzle));
  const grid = [...position.grid];
  if (hint.kind === 'mistake') for (const cell of hint.focus) grid[cell] = null;
  for (const { cell, value } of hint.place) grid[cell] = value;
  return applier.positionAfter(puzzle, position, grid as Grid<Game>, hint);
}

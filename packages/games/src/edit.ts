// For entering a puzzle bit by bit. A half-entered Suguru may have regions that are too large, or digits too
// high for their regions. These functions accept that, `analyse` reports it, and all others refuse it.
import { cellName, PuzzleError, READ_SIDES, type GameName } from '@puzzles/grid';
import {
  cellsBeside,
  checkCellList,
  checkShape,
  choiceOption,
  gameOf,
  gameOption,
  MAX_REGION_SIZE,
  quote,
  regionSizeByCell,
  regionsOfLabels,
  wholeOption,
  type Sides,
  suitsExtraDisc,
} from '@puzzles/grid/internal';
import { checkPuzzle as checkSuguru } from '@puzzles/suguru-core';
import { checkPuzzle as checkTakuzu } from '@puzzles/takuzu-core';
import { movedSigns, replaceSign, withExtraRules } from './takuzu/extra-rules';
import type { Grid, Puzzle } from './types';

/** Lays a list with an item for each cell onto the resized board, with `blank` in the new cells. */
type Relayout = <Item>(items: readonly Item[], blank: Item) => Item[];

interface Editing<Game extends GameName> {
  check: (puzzle: Puzzle<Game>) => void;
  values: readonly number[];
  blank: (board: Sides & { givens: null[] }) => Puzzle<Game>;
  resize: (puzzle: Puzzle<Game>, sides: Sides, relayout: Relayout) => Puzzle<Game>;
}

/** The label of the cells that are in no drawn region, or in the one being drawn. */
const UNDRAWN = -1;

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * Like `checkPuzzle`, but accepts regions that are too large and digits that are too high for their regions.
 */
export function checkSuguruDraft(puzzle: Puzzle<'suguru'>): void {
  checkShape(puzzle, 'suguru');
  const { width, height, regions, givens } = puzzle;
  checkCellList('regions', regions, width * height);
  checkCellList('givens', givens, width * height);
  const wellFormed = regionsOfLabels(width, regions).every(
    (region, cell) => region === regions[cell] && (givens[cell] === null || DIGITS.includes(givens[cell])),
  );
  // Anything else that is wrong is refused by the core's check, with its usual message.
  if (!wellFormed) checkSuguru(puzzle);
}

const EDITING: { [Game in GameName]: Editing<Game> } = {
  takuzu: {
    check: checkTakuzu,
    values: [0, 1],
    blank: (board) => ({ game: 'takuzu', ...board, distinctLines: true }),
    resize(puzzle, sides, relayout) {
      const oldCells = relayout([...puzzle.givens.keys()], -1);
      return withExtraRules(
        { ...puzzle, ...sides, givens: relayout(puzzle.givens, null) },
        movedSigns(puzzle, (cell) => oldCells.indexOf(cell)),
        puzzle.extraDisc && suitsExtraDisc(sides),
      );
    },
  },
  suguru: {
    check: checkSuguruDraft,
    values: DIGITS,
    blank: (board) => ({ game: 'suguru', ...board, regions: board.givens.map(() => 0) }),
    resize(puzzle, sides, relayout) {
      const sizes = regionSizeByCell(puzzle.regions);
      const isDrawn = (cell: number): boolean => sizes[cell] <= MAX_REGION_SIZE && sizes[cell] < sizes.length;
      const labels = puzzle.regions.map((region, cell) => (isDrawn(cell) ? region : UNDRAWN));
      const regions = regionsOfLabels(sides.width, relayout(labels, UNDRAWN));
      return { ...puzzle, ...sides, givens: relayout(puzzle.givens, null), regions };
    },
  },
};

function editingOf<Game extends GameName>(puzzle: Puzzle<Game>): Editing<Game> {
  const editing: Editing<Game> = EDITING[gameOf<Game>(puzzle)];
  editing.check(puzzle);
  return editing;
}

function checkedSides(width: number, height: number): Sides {
  const { min, max } = READ_SIDES;
  return { width: wholeOption('width', width, min, max), height: wholeOption('height', height, min, max) };
}

/** A board with no givens. A Suguru begins as one region, out of which `withRegion` cuts the real ones. */
export function blankPuzzle<Game extends GameName>(game: Game, width: number, height: number): Puzzle<Game> {
  const sides = checkedSides(width, height);
  return EDITING[gameOption(game)].blank({ ...sides, givens: Array<null>(width * height).fill(null) });
}

/** `withGivens` for values that are known to suit the game, which TypeScript cannot tell from their type. */
export function replaceGivens<Game extends GameName>(puzzle: Puzzle<Game>, givens: Grid): Puzzle<Game> {
  return Object.assign({}, puzzle, { givens });
}

/** The same board with all its givens replaced, as to `format` a solution or a position. */
export function withGivens<Game extends GameName>(puzzle: Puzzle<Game>, givens: Grid<Game>): Puzzle<Game> {
  const editing = editingOf(puzzle);
  editing.check(replaceGivens(puzzle, givens));
  return replaceGivens(puzzle, [...givens]);
}

/** The puzzle with one given set, or taken away by `null`. */
export function withGiven<Game extends GameName>(
  puzzle: Puzzle<Game>,
  cell: number,
  value: number | null,
): Puzzle<Game> {
  const { values } = editingOf(puzzle);
  wholeOption('cell', cell, 0, puzzle.givens.length - 1);
  if (value !== null) choiceOption('value', value, values);
  return replaceGivens(
    puzzle,
    puzzle.givens.map((given, at) => (at === cell ? value : given)),
  );
}

/** The Takuzu with an `=` (`true`) or a `×` (`false`) between two cells that share a side, or neither (`null`). */
export function withSign(
  puzzle: Puzzle<'takuzu'>,
  cells: readonly [number, number],
  same: boolean | null,
): Puzzle<'takuzu'> {
  checkTakuzu(puzzle);
  if (!Array.isArray(cells) || cells.length !== 2)
    throw new PuzzleError('BAD_OPTION', `The cells must be an array of two, not ${quote(cells)}.`);
  for (const cell of cells) wholeOption('Each cell', cell, 0, puzzle.givens.length - 1);
  if (!cellsBeside(puzzle, cells[0]).includes(cells[1])) {
    const [one, other] = cells.map((cell) => cellName(cell, puzzle.width));
    throw new PuzzleError(
      'BAD_OPTION',
      `${one} and ${other} share no side, so no sign can stand between them.`,
    );
  }
  if (same !== null) choiceOption('same', same, [true, false]);
  return replaceSign(puzzle, cells, same);
}

/** The Suguru with these cells as a region. Whatever that cuts off from another region becomes one too. */
export function withRegion(puzzle: Puzzle<'suguru'>, cells: readonly number[]): Puzzle<'suguru'> {
  checkSuguruDraft(puzzle);
  if (!Array.isArray(cells))
    throw new PuzzleError('BAD_OPTION', `The cells must be an array, not ${quote(cells)}.`);
  const labels = [...puzzle.regions];
  for (const cell of cells) labels[wholeOption('Each cell', cell, 0, labels.length - 1)] = UNDRAWN;
  return { ...puzzle, regions: regionsOfLabels(puzzle.width, labels) };
}

/**
 * The puzzle with columns added or dropped on the right, and rows at the bottom. A Takuzu keeps its extra disc
 * only on an odd square.
 */
export function withSize<Game extends GameName>(
  puzzle: Puzzle<Game>,
  width: number,
  height: number,
): Puzzle<Game> {
  return editingOf(puzzle).resize(puzzle, checkedSides(width, height), (items, blank) =>
    Array.from({ length: width * height }, (_, cell) => {
      const [column, row] = [cell % width, Math.floor(cell / width)];
      return column < puzzle.width && row < puzzle.height ? items[row * puzzle.width + column] : blank;
    }),
  );
}

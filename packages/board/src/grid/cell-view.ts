import type { Puzzle, Sign } from '@puzzles/games';
import type { Symbols } from '@puzzles/grid';
import { digitsOf, type Board, type ShownFault } from '@puzzles/play';
import type { Messages } from '../messages';
import { traitsOf } from '../per-game';
import type { Shade } from '../per-game/game-ui';
import type { Mark, Marks, SignRole } from './marks';

/** All that one cell shows. */
export interface CellView {
  cell: number;
  glyph: string | null;
  given: boolean;
  /** Whether it is a given in a game that shades them. */
  shadedGiven: boolean;
  notes: number;
  /** The cell's faults, with spaces between them. */
  faults: string;
  /** `undefined` on a board that has no cursor. */
  chosen: boolean | undefined;
  shade: Shade | undefined;
  /** The lit digit, if it is among the cell's notes. */
  litNote: number | undefined;
  completed: boolean;
  /** When this cell lights up in the animation of a win, from 0 for the first to 1 for the last. */
  winDelay: number | undefined;
  mark: Mark | undefined;
  /** The glyph of a value that a hint shows but has not entered. */
  ghost: string | null;
}

/** All that the whole grid shows. */
export interface GridState {
  puzzle: Puzzle;
  board: Board;
  symbols: Symbols;
  messages: Messages;
  cursor: number | null;
  litDigit: number | null;
  faults: ReadonlyMap<number, readonly ShownFault[]> | undefined;
  marks: Marks | null | undefined;
  completed: readonly number[];
  won: boolean;
  shades: ReadonlyMap<number, Shade> | null;
}

/** What one cell shows. A plain function costs far less than a dozen reactive values in each cell. */
export function cellView(state: GridState, cell: number): CellView {
  const { puzzle, board, cursor, litDigit, symbols } = state;
  const { width, height } = puzzle;
  const traits = traitsOf(puzzle.game);
  const value = board.grid[cell];
  const notes = board.notes[cell];
  const given = puzzle.givens[cell] !== null;
  const mark = state.marks?.get(cell);
  const ghost = mark?.ghost?.value ?? null;
  return {
    cell,
    glyph: value === null ? null : traits.glyph(value, symbols),
    given,
    shadedGiven: given && traits.shadesGivens,
    notes,
    faults: state.faults?.get(cell)?.join(' ') ?? '',
    chosen: cursor === null ? undefined : cursor === cell,
    shade: state.shades?.get(cell),
    litNote: litDigit !== null && value === null && digitsOf(notes).includes(litDigit) ? litDigit : undefined,
    completed: state.completed.includes(cell),
    winDelay: state.won
      ? Math.round((10 * (Math.floor(cell / width) + (cell % width))) / (width + height)) / 10
      : undefined,
    mark,
    ghost: ghost === null ? null : traits.glyph(ghost, symbols),
  };
}

/** How a sign is marked. Faults belong to cells, and a cell can have four signs, so the values tell which is broken. */
export function signRole({ board, faults, marks }: GridState, { cells, same }: Sign): SignRole | undefined {
  const [first, second] = cells;
  const shownAsBroken = cells.every((cell) => faults?.get(cell)?.includes('sign'));
  return shownAsBroken && (board.grid[first] === board.grid[second]) !== same
    ? 'wrong'
    : marks?.get(first)?.signs?.[second];
}

/** What a move changes. A change in anything else may reach every cell. */
const CHANGED_BY_A_MOVE = ['board', 'faults', 'completed'];

/** The cells that may differ between two states of a grid of one size. */
export function cellsToRedraw(before: GridState, after: GridState): number[] {
  const { grid, notes } = after.board;
  const parts = Object.keys(after) as (keyof GridState)[];
  if (parts.some((part) => before[part] !== after[part] && !CHANGED_BY_A_MOVE.includes(part)))
    return [...grid.keys()];
  const cells = new Set([...before.completed, ...after.completed]);
  for (const { faults } of [before, after]) faults?.forEach((_, cell) => cells.add(cell));
  for (let cell = 0; cell < grid.length; cell++)
    if (grid[cell] !== before.board.grid[cell] || notes[cell] !== before.board.notes[cell]) cells.add(cell);
  return [...cells];
}

/** The cells that light up: those with the lit digit or, if there is none, the others with the cursor's value. */
export function litCells({ board: { grid }, cursor, litDigit, marks, shades }: GridState): number[] {
  const value = litDigit ?? (shades?.size && cursor !== null ? grid[cursor] : null);
  if (value === null) return [];
  // A hint's mark is drawn in the same place, and matters more.
  return [...grid.keys()].filter(
    (cell) => grid[cell] === value && (litDigit !== null || cell !== cursor) && !marks?.has(cell),
  );
}

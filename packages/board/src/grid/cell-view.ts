import type { Puzzle } from '@puzzles/games';
import type { Symbols } from '@puzzles/grid';
import { digitsOf, type Board, type ShownFault } from '@puzzles/play';
import type { Messages } from '../messages';
import { traitsOf } from '../per-game';
import type { Shade } from '../per-game/game-ui';
import type { Mark, Marks } from './marks';

/** All that one cell shows. */
export interface CellView {
  cell: number;
  name: string;
  region: string | undefined;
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
  messages: Messages;
}

/** All that the whole grid shows. */
interface GridState {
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
  cellNames: readonly string[];
  regionNames: readonly (string | undefined)[];
}

/** Every cell's view. One plain pass costs far less than a dozen reactive values in each cell. */
export function cellViews(state: GridState): CellView[] {
  const { puzzle, board, cursor, litDigit, marks, shades } = state;
  const { width, height } = puzzle;
  const traits = traitsOf(puzzle.game);
  const glyphOf = (value: number | null = null): string | null =>
    value === null ? null : traits.glyph(value, state.symbols);

  return board.grid.map((value, cell) => {
    const notes = board.notes[cell];
    const given = puzzle.givens[cell] !== null;
    const mark = marks?.get(cell);
    return {
      cell,
      name: state.cellNames[cell],
      region: state.regionNames[cell],
      glyph: glyphOf(value),
      given,
      shadedGiven: given && traits.shadesGivens,
      notes,
      faults: state.faults?.get(cell)?.join(' ') ?? '',
      chosen: cursor === null ? undefined : cursor === cell,
      shade: shades?.get(cell),
      litNote:
        litDigit !== null && value === null && digitsOf(notes).includes(litDigit) ? litDigit : undefined,
      completed: state.completed.includes(cell),
      winDelay: state.won
        ? Math.round((10 * (Math.floor(cell / width) + (cell % width))) / (width + height)) / 10
        : undefined,
      mark,
      ghost: glyphOf(mark?.ghost?.value),
      messages: state.messages,
    };
  });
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

export function sameView(a: CellView, b: CellView): boolean {
  for (const key in a) if (a[key as keyof CellView] !== b[key as keyof CellView]) return false;
  return true;
}

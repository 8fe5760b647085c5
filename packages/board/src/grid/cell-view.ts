import type { Puzzle } from '@puzzles/games';
import { cellName, type Symbols } from '@puzzles/grid';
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
  /** These come with the view, since as a prop of their own they would make Svelte check every cell at every move. */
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
  regionNames: readonly (string | undefined)[];
}

/** Every cell's view, row by row. One plain pass costs far less than a dozen reactive values in each cell. */
export function cellViews(state: GridState): CellView[][] {
  const { puzzle, board, cursor, litDigit, marks, shades } = state;
  const { width, height } = puzzle;
  const glyphOf = (value: number | null = null): string | null =>
    value === null ? null : traitsOf(puzzle.game).glyph(value, state.symbols);

  function viewOf(row: number, column: number): CellView {
    const cell = row * width + column;
    const value = board.grid[cell];
    const notes = board.notes[cell];
    const mark = marks?.get(cell);
    return {
      cell,
      name: cellName(cell, width),
      region: state.regionNames[cell],
      glyph: glyphOf(value),
      given: puzzle.givens[cell] !== null,
      notes,
      faults: state.faults?.get(cell)?.join(' ') ?? '',
      chosen: cursor === null ? undefined : cursor === cell,
      shade: shades?.get(cell),
      litNote:
        litDigit !== null && value === null && digitsOf(notes).includes(litDigit) ? litDigit : undefined,
      completed: state.completed.includes(cell),
      winDelay: state.won ? Math.round((10 * (row + column)) / (width + height)) / 10 : undefined,
      mark,
      ghost: glyphOf(mark?.ghost?.value),
      messages: state.messages,
    };
  }

  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => viewOf(row, column)),
  );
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

/** Makes a function that returns a cell's previous view if the new one equals it, so that Svelte redraws only changed cells. */
export function reuseUnchangedViews(): (view: CellView) => CellView {
  const known: CellView[] = [];
  return (view) => {
    const earlier = known[view.cell] as CellView | undefined;
    for (const key in view) {
      if (!earlier || earlier[key as keyof CellView] !== view[key as keyof CellView])
        return (known[view.cell] = view);
    }
    return known[view.cell];
  };
}

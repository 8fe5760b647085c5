import { cellName, type Symbols } from '@puzzles/grid';
import type { AnyPuzzle, Board, Fault } from '@puzzles/play';
import { LOOKS } from '../looks';
import type { Shade } from '../looks/look';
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
  alike: boolean;
  completed: boolean;
  /** How late the wave of a win reaches this cell, from 0 to 1. */
  wave: number | undefined;
  mark: Mark | undefined;
  ghost: string | null;
}

interface Shown {
  puzzle: AnyPuzzle;
  board: Board;
  symbols: Symbols;
  cursor: number | null;
  faults: ReadonlyMap<number, readonly Fault[]> | undefined;
  marks: Marks | null | undefined;
  completed: readonly number[];
  won: boolean;
  shades: ReadonlyMap<number, Shade> | null;
  regionNames: readonly (string | undefined)[];
}

/** Every cell's view, row by row. One plain pass costs far less than a dozen reactive values in each cell. */
export function cellViews(shown: Shown): CellView[][] {
  const { puzzle, board, cursor, marks, shades } = shown;
  const { width, height } = puzzle;
  const chosenValue = shades?.size && cursor !== null ? board.grid[cursor] : null;
  const glyphOf = (value: number | null = null): string | null =>
    value === null ? null : LOOKS[puzzle.game].glyph(value, shown.symbols);

  function viewOf(row: number, column: number): CellView {
    const cell = row * width + column;
    const value = board.grid[cell];
    return {
      cell,
      name: cellName(cell, width),
      region: shown.regionNames[cell],
      glyph: glyphOf(value),
      given: puzzle.givens[cell] !== null,
      notes: board.notes[cell],
      faults: shown.faults?.get(cell)?.join(' ') ?? '',
      chosen: cursor === null ? undefined : cursor === cell,
      shade: shades?.get(cell),
      alike: value !== null && value === chosenValue && cell !== cursor,
      completed: shown.completed.includes(cell),
      wave: shown.won ? Math.round((10 * (row + column)) / (width + height)) / 10 : undefined,
      mark: marks?.get(cell),
      ghost: glyphOf(marks?.get(cell)?.ghost?.value),
    };
  }

  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => viewOf(row, column)),
  );
}

/** Gives back a cell's earlier view while nothing in it differs, so that only changed cells are redrawn. */
export function steadyViews(): (view: CellView) => CellView {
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

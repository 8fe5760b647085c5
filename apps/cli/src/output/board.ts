import { columnName } from '@puzzles/grid';
import type { Symbols } from '@puzzles/hints';
import type * as suguru from '@puzzles/suguru-core';
import type { Grid, Puzzle } from '../games';

/** By the borders that meet there: up is 1, down 2, left 4 and right 8. */
const CORNERS = '   │ ┘┐┤ └┌├─┴┬┼';
const PIECES: Record<Symbols, string> = { shapes: '○●', digits: '01', letters: 'OX' };
const EMPTY = '·';
/** Room for a row's number. */
const GUTTER = '   ';

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

const rowNumber = (row: number): string => `${row + 1} `.padStart(GUTTER.length);

function drawTakuzu({ width, height }: Puzzle, marks: readonly string[]): string[] {
  const pad = width > 26 ? '  ' : ' ';
  return [
    GUTTER + times(width, (column) => columnName(column).padStart(pad.length + 1)).join(''),
    ...times(height, (row) => rowNumber(row) + pad + marks.slice(row * width, (row + 1) * width).join(pad)),
  ];
}

function drawSuguru({ width, height, regions }: suguru.Puzzle, marks: readonly string[]): string[] {
  const regionAt = (row: number, column: number): number | undefined =>
    column < 0 || column >= width ? undefined : regions[row * width + column];
  const above = (row: number, column: number): boolean => regionAt(row, column) !== regionAt(row - 1, column);
  const before = (row: number, column: number): boolean =>
    regionAt(row, column) !== regionAt(row, column - 1);
  const corner = (row: number, column: number): string => {
    const arms = [before(row - 1, column), before(row, column), above(row, column - 1), above(row, column)];
    return CORNERS[arms.reduce((sum, arm, bit) => sum + (Number(arm) << bit), 0)];
  };
  const borders = (row: number): string =>
    GUTTER +
    times(width + 1, (column) => corner(row, column) + (above(row, column) ? '───' : '   '))
      .join('')
      .trimEnd();
  const cells = (row: number): string =>
    `${rowNumber(row)}${times(width, (column) => `${before(row, column) ? '│' : ' '} ${marks[row * width + column]} `).join('')}│`;
  return [
    GUTTER + times(width, (column) => columnName(column).padStart(3)).join(' '),
    ...times(height, (row) => [borders(row), cells(row)]).flat(),
    borders(height),
  ];
}

/** How a board is drawn. */
export interface Look {
  /** Whether the givens stand out from the other entries. */
  colour?: boolean;
  symbols?: Symbols;
}

/** A board with column letters and row numbers. */
export function drawBoard(puzzle: Puzzle, grid: Grid, { colour, symbols = 'shapes' }: Look = {}): string {
  const marks = grid.map((value, cell) => {
    if (value === null) return EMPTY;
    const mark = puzzle.game === 'takuzu' ? PIECES[symbols][value] : String(value);
    return colour ? `\x1b[${puzzle.givens[cell] === null ? 36 : 1}m${mark}\x1b[0m` : mark;
  });
  return (puzzle.game === 'takuzu' ? drawTakuzu(puzzle, marks) : drawSuguru(puzzle, marks)).join('\n');
}

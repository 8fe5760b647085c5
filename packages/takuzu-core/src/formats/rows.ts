import { atLine, badText, checkShape, isEmptyMark, quote, type Row } from '@puzzles/grid/internal';
import type { Piece, Puzzle } from '../puzzle';
import { conflicts } from '../rules';

/** The options of `parse` that decide how a plain grid is read. */
export interface GridOptions {
  empty: string | undefined;
  distinctLines: boolean;
}

const DISCS = ['1', 'x', 'b', '●', '⚫'];
const RINGS = ['0', '2', 'o', 'w', '○', '◯', '⚪'];

/** The line on which each symbol for a piece first stands. */
function symbolsIn(rows: readonly Row[]): Map<string, number> {
  const symbols = new Map<string, number>();
  for (const { line, cells } of rows) {
    for (const cell of cells) {
      const symbol = cell.toLowerCase();
      if (isEmptyMark(symbol) || symbols.has(symbol)) continue;
      if (!DISCS.includes(symbol) && !RINGS.includes(symbol)) {
        throw badText(line, `${quote(cell)} is no Takuzu cell. Use 1 and 0, or X and O, with "." for empty.`);
      }
      symbols.set(symbol, line);
    }
  }
  return symbols;
}

/** Each set of piece symbols that may stand for empty cells here. With more than one, the text is ambiguous. */
function possibleEmpties(
  symbols: ReadonlyMap<string, number>,
  cells: readonly string[],
  empty?: string,
): string[][] {
  const marked = cells.some(isEmptyMark);
  const has = (symbol: string): boolean => symbols.has(symbol);
  const otherDisc = DISCS.some((disc) => disc !== 'x' && has(disc));
  // X marks an empty cell, not a disc, if the grid writes its pieces with other symbols.
  const cross = (otherDisc && !marked) || has('0') || has('1') || has('2') ? ['x'] : [];
  if (empty !== undefined && has(empty)) return [[empty, ...cross]];
  if (has('0') && has('2'))
    return [
      ['2', ...cross],
      ['0', ...cross],
    ];
  if (empty !== undefined) return [cross];
  // Where empty cells are already marked, X and 0 may be the two pieces, with a zero typed for the letter O.
  if (has('x') && has('0') && marked && !otherDisc) return [['x'], []];
  // A full grid is about half rings, so if far more than half of the cells are 2, it must stand for empty.
  const twos = cells.filter((cell) => cell === '2').length;
  return [!marked && !has('x') && twos > cells.length * 0.6 ? ['2'] : cross];
}

/**
 * Refuses two symbols that would be read as the same kind, such as X and B, since they were meant to differ.
 */
function checkOneSymbolEach(symbols: ReadonlyMap<string, number>, empties: readonly string[]): void {
  for (const [kind, name] of [
    [DISCS, 'disc'],
    [RINGS, 'ring'],
  ] as const) {
    const [first, second] = [...symbols].filter(
      ([symbol]) => kind.includes(symbol) && !empties.includes(symbol),
    );
    if (second === undefined) continue;
    const pair = `${first[0]} and ${second[0]}`.toUpperCase().replace(' AND ', ' and ');
    throw badText(second[1], `${pair} would both be a ${name}. Use one symbol for each kind.`);
  }
}

/** The puzzle in a rectangle of symbols. */
export function puzzleOfRows(rows: readonly Row[], { empty, distinctLines }: GridOptions): Puzzle {
  const line = rows[0]?.line ?? 1;
  const symbols = symbolsIn(rows);
  const shape = { game: 'takuzu', width: rows[0]?.cells.length ?? 0, height: rows.length } as const;
  atLine(line, () => checkShape(shape, 'takuzu'));
  const cells = rows.flatMap((row) => row.cells.map((cell) => cell.toLowerCase()));
  const readings = possibleEmpties(symbols, cells, empty).map((empties): Puzzle => {
    checkOneSymbolEach(symbols, empties);
    const pieceOf = (cell: string): Piece | null =>
      isEmptyMark(cell) || empties.includes(cell) ? null : DISCS.includes(cell) ? 1 : 0;
    return { ...shape, givens: cells.map(pieceOf), distinctLines };
  });
  if (readings.length === 1) return readings[0];

  // Keep the readings that break no rule. Equal lines do not count, since the publisher may allow them.
  const legal = readings.filter(
    (puzzle) => conflicts({ ...puzzle, distinctLines: false }, puzzle.givens).length === 0,
  );
  if (legal.length === 1) return legal[0];
  throw badText(
    line,
    symbols.has('2')
      ? 'Either 2 is empty and 0 a ring, or 0 is empty and 2 a ring. Write "." for empty cells, or set the option "empty" to 2 or 0.'
      : 'X may be a disc or an empty cell. Write 1 for discs, or set the option "empty" to x.',
    'AMBIGUOUS_TEXT',
  );
}

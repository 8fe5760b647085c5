import {
  badText,
  checkStatedSize,
  filledLength,
  readCellTable,
  type CellTable,
  type Row,
  type TextLine,
} from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import {
  refuseBullets,
  refuseRowAsNote,
  refuseRules,
  refuseSeveralGrids,
  refuseSpacesAsCells,
  withFramedSpacesAsDots,
} from './misreadings';
import { trimMargins } from './margins';
import { hasTakuzuSymbols, puzzleOfRows, type GridOptions } from './symbols';

/** One line of n² cells as n rows. */
function foldLine({ line, cells }: Row, { size }: CellTable): Row[] {
  const side = Math.floor(Math.sqrt(cells.length));
  if (side < 2 || side * side < filledLength(cells) || cells.length > side * side + 1) {
    throw badText(line, 'notSquare', cells.length);
  }
  checkStatedSize(size, side, side);
  return Array.from({ length: side }, (_, row) => ({
    line,
    cells: cells.slice(row * side, (row + 1) * side),
  }));
}

function rowsOf(table: CellTable, lines: readonly TextLine[]): Row[] {
  const [{ heading, rows }, second] = table.blocks;
  if (second) throw badText(second.rows[0].line, 'secondGrid');
  if (rows.length === 1) return foldLine(rows[0], table);
  const numbers = new Set(rows.map(({ line }) => line));
  const texts = lines.filter(({ line }) => numbers.has(line));
  refuseSpacesAsCells(rows, texts);
  if (table.size === null) refuseRowAsNote(rows, lines);
  const trimmed = trimMargins(table);
  if (table.size !== null || table.numbered || trimmed.length === 0) return trimmed;
  refuseBullets(trimmed, texts);
  refuseRules(trimmed, texts, heading !== '');
  refuseSeveralGrids(trimmed, texts);
  return trimmed;
}

/** Whether a table is meant as a Takuzu. A heading may show that it is a Suguru. */
function recognises({ blocks }: CellTable): boolean {
  return blocks.every(({ heading, rows }) => !/region/i.test(heading) && hasTakuzuSymbols(rows));
}

/** Reads a grid without signs. `null` if the lines are no such grid. */
export function readPlain(all: readonly TextLine[], options: GridOptions): Puzzle | null {
  // A gap between two corners is the open side of a Suguru's region.
  if (all.some(({ text }) => /^[-+| ]+$/.test(text) && /\+ +\+/.test(text))) return null;
  const lines = withFramedSpacesAsDots(all);
  return readCellTable(lines, [{ recognises, read: (table) => puzzleOfRows(rowsOf(table, lines), options) }]);
}

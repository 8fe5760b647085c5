import {
  badText,
  filledLength,
  fitsSize,
  readCellTable,
  wrongSize,
  type CleanedText,
  type Row,
  type CellTable,
} from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import { trimMargins } from './margins';
import { puzzleOfRows, type GridOptions } from './rows';

const REPEAT_COMMENT = '# lines may repeat';

/** One line of n² cells as n rows. */
function foldLine({ line, cells }: Row, { size }: CellTable): Row[] {
  const side = Math.floor(Math.sqrt(cells.length));
  if (side < 2 || side * side < filledLength(cells) || cells.length > side * side + 1) {
    throw badText(
      line,
      `A grid on one line needs a square number of cells, such as 36, not ${cells.length}. A grid of several lines has no blank line inside.`,
    );
  }
  if (size && !fitsSize(size, side, side)) throw wrongSize(size, side, side);
  return Array.from({ length: side }, (_, row) => ({
    line,
    cells: cells.slice(row * side, (row + 1) * side),
  }));
}

function rowsOf(table: CellTable): Row[] {
  const [{ rows }, second] = table.blocks;
  if (second) {
    throw badText(
      second.rows[0].line,
      'A second grid starts here. A Takuzu is one grid, with no blank line inside.',
    );
  }
  return rows.length === 1 ? foldLine(rows[0], table) : trimMargins(table);
}

/** Refuses rows that use spaces for empty cells. They would otherwise be misread as a smaller, full grid. */
function checkSpacing({ lines }: CleanedText, rows: readonly Row[], { givens }: Puzzle): void {
  if (givens.includes(null)) return;
  const texts = lines.filter(({ line }) => rows.some((row) => row.line === line));
  const gapped = texts.find(({ text }) => /\S {2,}\S/.test(text) && /\S \S| {4}/.test(text.trim()));
  const layouts = new Set(texts.map(({ text }) => text.trimEnd().replace(/\S/g, '.')));
  if (gapped && layouts.size > 1 && rows.length !== rows[0].cells.length && !/[,;|\t]/.test(gapped.text)) {
    throw badText(gapped.line, 'Spaces cannot stand for empty cells. Write "." in each.');
  }
}

/** Reads a grid as people type, paste or save it. */
export function readGrid(cleaned: CleanedText, { empty, distinctLines }: GridOptions): Puzzle {
  const mayRepeat = cleaned.comments.some((comment) => /^\W*lines may repeat/i.test(comment));
  return readCellTable(cleaned.lines, (table) => {
    const rows = rowsOf(table);
    const puzzle = puzzleOfRows(rows, { empty, distinctLines: distinctLines && !mayRepeat });
    checkSpacing(cleaned, rows, puzzle);
    return puzzle;
  });
}

/** The puzzle as rows of 1, 0 and dots. */
export function writeGrid({ width, height, givens, distinctLines }: Puzzle): string {
  const cells = givens.map((piece) => piece ?? '.');
  const rows = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(' '),
  );
  return (distinctLines ? rows : [REPEAT_COMMENT, ...rows]).join('\n');
}

import { PuzzleError } from '@puzzles/grid';
import { commonLength, quote, rowsOfWidth, type Row } from '@puzzles/grid/internal';
import { checkPuzzle, type Puzzle } from '../puzzle';
import { puzzleOfRows, type GridOptions } from './rows';

function symbolOf(cell: unknown): string {
  if (cell === null) return '.';
  if (typeof cell === 'string') return cell.trim() || '.';
  if (typeof cell === 'number') return String(cell);
  throw new PuzzleError('BAD_TEXT', `A cell is a number, a symbol or null, not ${quote(cell)}.`);
}

function rowOf(row: unknown, line: number): Row {
  if (typeof row === 'string') return { line, cells: [...row.replaceAll(' ', '')] };
  if (Array.isArray(row)) return { line, cells: row.map(symbolOf) };
  throw new PuzzleError('BAD_TEXT', `A JSON grid is an array of rows, and ${quote(row)} is no row.`);
}

/** The puzzle's own fields, in their usual order. */
function ownFields({ game, width, height, givens, distinctLines }: Puzzle): Puzzle {
  return { game, width, height, givens, distinctLines };
}

/** Reads parsed JSON: a puzzle, or an array of rows. */
export function readJson(value: unknown, line: number, options: GridOptions): Puzzle {
  if (Array.isArray(value)) {
    const rows = value.map((row) => rowOf(row, line));
    return puzzleOfRows(rowsOfWidth(rows, commonLength(rows.map(({ cells }) => cells.length))), options);
  }
  const puzzle = ownFields({ distinctLines: options.distinctLines, ...Object(value) });
  checkPuzzle(puzzle);
  return puzzle;
}

/** The puzzle as JSON on one line. */
export function writeJson(puzzle: Puzzle): string {
  return JSON.stringify(ownFields(puzzle));
}

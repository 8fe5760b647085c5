import {
  badText,
  cellsOfJsonRows,
  checkingJson,
  commonLength,
  rowsOfWidth,
  type JsonPuzzle,
} from '@puzzles/grid/internal';
import { checkPuzzle, type Puzzle } from '../puzzle';
import { puzzleOfRows, type GridOptions } from './symbols';

/** The puzzle's own fields, in their usual order. */
function ownFields({ game, width, height, givens, distinctLines }: Puzzle): Puzzle {
  return { game, width, height, givens, distinctLines };
}

function readRows(values: readonly unknown[], line: number, options: GridOptions): Puzzle {
  const rows = cellsOfJsonRows(values).map((cells) => ({ line, cells }));
  const width = commonLength(rows.map(({ cells }) => cells.length));
  // A few long strings of a square number of cells may each be a whole grid.
  const mayBeGrids = typeof values[0] === 'string' && width > 9 && Number.isInteger(Math.sqrt(width));
  if (mayBeGrids && rows.length * 2 < width) throw badText(line, 'oneGridOrSeveral');
  return puzzleOfRows(rowsOfWidth(rows, width), options);
}

/** Reads parsed JSON: a puzzle, or its rows. */
export function readJson(value: JsonPuzzle, line: number, options: GridOptions): Puzzle {
  if ('givenRows' in value) {
    if (value.regionRows) throw badText(line, 'otherGame', 'suguru', 'takuzu');
    const distinctLines = value.distinctLines ?? options.distinctLines;
    return readRows(value.givenRows, line, { ...options, distinctLines });
  }
  const puzzle = ownFields({ distinctLines: options.distinctLines, ...Object(value.fields) });
  checkingJson(() => checkPuzzle(puzzle));
  return puzzle;
}

/** The puzzle as JSON on one line. */
export function writeJson(puzzle: Puzzle): string {
  return JSON.stringify(ownFields(puzzle));
}

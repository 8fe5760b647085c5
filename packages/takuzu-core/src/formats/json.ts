import {
  badText,
  cellsOfJsonRows,
  checkingJson,
  commonLength,
  rowsOfWidth,
  type JsonPuzzle,
  type JsonRules,
} from '@puzzles/grid/internal';
import { checkPuzzle, type Puzzle } from '../puzzle';
import { extraRules, isSignOn, type Sign } from '../signs';
import { distinctSigns } from './signs/place';
import { puzzleOfRows, type GridOptions } from './symbols';

/** The fields that every puzzle has, in their usual order. */
function plainFields({ game, width, height, givens, distinctLines }: Puzzle): Puzzle {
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

/** The puzzle with the signs and the extra disc of its JSON. The signs may be in any order. */
function withRules(puzzle: Puzzle, rules: JsonRules, line: number): Puzzle {
  const [signs, extraDisc] = [rules.signs ?? [], rules.extraDisc ?? false] as [Sign[], true];
  checkingJson(() => checkPuzzle({ ...puzzle, extraDisc }));
  if (!Array.isArray(signs)) throw badText(line, 'jsonSign', 'signs');
  const malformed = signs.findIndex((sign) => !isSignOn(puzzle.givens.length, sign));
  if (malformed >= 0) throw badText(line, 'jsonSign', `signs[${malformed}]`);
  const written = signs.map((sign) => ({ ...sign, line }));
  return { ...puzzle, ...extraRules(distinctSigns(written, puzzle.width), extraDisc) };
}

/** Reads parsed JSON: a puzzle, or its rows. */
export function readJson(value: JsonPuzzle, line: number, options: GridOptions): Puzzle {
  const rules: JsonRules = 'fields' in value ? value.fields : value;
  const usual = options.distinctLines ?? !(Array.isArray(rules.signs) && rules.signs.length > 0);
  if ('givenRows' in value) {
    if (value.regionRows) throw badText(line, 'otherGame', 'suguru', 'takuzu');
    const distinctLines = value.distinctLines ?? usual;
    return withRules(readRows(value.givenRows, line, { ...options, distinctLines }), rules, line);
  }
  const puzzle = plainFields({ distinctLines: usual, ...Object(value.fields) });
  checkingJson(() => checkPuzzle(puzzle));
  return withRules(puzzle, rules, line);
}

/** The puzzle as JSON on one line. */
export function writeJson(puzzle: Puzzle): string {
  return JSON.stringify({ ...plainFields(puzzle), ...extraRules(puzzle.signs, puzzle.extraDisc) });
}

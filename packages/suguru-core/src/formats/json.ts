import {
  badText,
  cellsOfJsonRows,
  checkingJson,
  checkShape,
  checkSides,
  commonLength,
  regionsOfLabels,
  rowsOfWidth,
  type JsonPuzzle,
  type Row,
} from '@puzzles/grid/internal';
import { checkPuzzle, type Puzzle } from '../puzzle';
import { checkRegionSizes, puzzleOfRows, readLabels } from './rows';

/** The puzzle's own fields, in their usual order. */
function ownFields({ game, width, height, regions, givens }: Puzzle): Puzzle {
  return { game, width, height, regions, givens };
}

function readRows(givenRows: unknown[], regionRows: unknown[], line: number): Puzzle {
  const [givens, labels] = [givenRows, regionRows].map((rows): Row[] =>
    cellsOfJsonRows(rows).map((cells) => ({ line, cells })),
  );
  const width = commonLength(labels.map(({ cells }) => cells.length));
  checkSides(width, labels.length);
  if (givens.length !== labels.length) throw badText(line, 'blockHeights', givens.length, labels.length);
  return puzzleOfRows(rowsOfWidth(givens, width), readLabels(rowsOfWidth(labels, width)));
}

/** Whether the lists are as a puzzle has them, apart from the sizes of regions. */
function hasProperLists({ width, height, regions, givens }: Puzzle): boolean {
  if (![regions, givens].every((list) => Array.isArray(list) && list.length === width * height)) return false;
  const isGiven = (given: number | null): boolean => given === null || (Number.isInteger(given) && given > 0);
  return regionsOfLabels(width, regions).every(
    (region, cell) => region === regions[cell] && isGiven(givens[cell]),
  );
}

/** Reads parsed JSON: a puzzle, or rows of givens with rows of region labels. */
export function readJson(value: JsonPuzzle, line: number): Puzzle {
  if ('givenRows' in value) {
    if (!value.regionRows) throw badText(line, 'needsRegions');
    return readRows(value.givenRows, value.regionRows, line);
  }
  const puzzle = ownFields(Object(value.fields));
  checkingJson(() => {
    checkShape(puzzle, 'suguru');
    if (hasProperLists(puzzle)) checkRegionSizes(puzzle);
    checkPuzzle(puzzle);
  });
  return puzzle;
}

/** The puzzle as JSON on one line. */
export function writeJson(puzzle: Puzzle): string {
  return JSON.stringify(ownFields(puzzle));
}

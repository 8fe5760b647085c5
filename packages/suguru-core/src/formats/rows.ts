import { cellName } from '@puzzles/grid';
import {
  badText,
  cellsByRegion,
  isEmptyMark,
  MAX_REGION_SIZE,
  quote,
  regionsOfLabels,
  withDraft,
  type Row,
} from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';

/** Whether a cell of the givens is empty. */
export const isEmptyGiven = (cell: string): boolean => isEmptyMark(cell) || cell === '0' || cell === '-1';

/** Whether a cell can be a region's label. */
export const isLabel = (cell: string): boolean => /^[\p{L}\d]+$/u.test(cell);

/** Whether a cell is one of the marks for a hole in the board. */
export const isHole = (cell: string): boolean => /^[#■█]+$/.test(cell);

/**
 * Refuses a region that is too large or a digit too high for its region. A copying mistake causes those, and
 * may lie elsewhere than where it shows, so the error carries the puzzle for `analyse`. The rows supply line
 * numbers.
 */
export function checkRegionSizes(puzzle: Puzzle, givenRows?: readonly Row[], regionRows = givenRows): void {
  const { width, regions, givens } = puzzle;
  const lineOf = (rows: readonly Row[] | undefined, cell: number): number | undefined =>
    rows?.[Math.floor(cell / width)].line;
  const members = cellsByRegion(regions);
  const large = members.find((cells) => cells.length > MAX_REGION_SIZE);
  if (large) {
    const [cell] = large;
    throw withDraft(
      badText(lineOf(regionRows, cell), 'regionTooLarge', cellName(cell, width), large.length),
      puzzle,
    );
  }
  givens.forEach((digit, cell) => {
    const size = members[regions[cell]].length;
    if (digit === null || digit <= size) return;
    if (digit > MAX_REGION_SIZE) throw badText(lineOf(givenRows, cell), 'notGiven', String(digit));
    throw withDraft(
      badText(lineOf(givenRows, cell), 'digitTooHigh', cellName(cell, width), digit, size),
      puzzle,
    );
  });
}

/** The regions that a rectangle of labels shows. Cells of one label that are not connected are separate regions. */
export function readLabels(rows: readonly Row[]): number[] {
  const width = rows[0].cells.length;
  const labels = rows.flatMap(({ line, cells }, row) =>
    cells.map((label, column) => {
      if (isLabel(label)) return label;
      if (isHole(label)) throw badText(line, 'holes');
      if (isEmptyMark(label)) throw badText(line, 'noLabel', cellName(row * width + column, width));
      throw badText(line, 'notLabel', quote(label));
    }),
  );

  const folded = labels.map((label) => label.toUpperCase());
  // Case is ignored, unless all 26 letters are used: then `a` and `A` may be meant as two regions.
  const exact = regionsOfLabels(width, labels);
  const outOfLetters = new Set(folded.filter((label) => /^[A-Z]$/.test(label))).size === 26;
  return outOfLetters && new Set(exact).size === new Set(labels).size
    ? exact
    : regionsOfLabels(width, folded);
}

/** The puzzle with these rows of givens and these regions. `regionRows` only supply line numbers. */
export function puzzleOfRows(rows: readonly Row[], regions: number[], regionRows = rows): Puzzle {
  const givens = rows.flatMap(({ line, cells }) =>
    cells.map((text) => {
      if (isEmptyGiven(text)) return null;
      if (/^\d$/.test(text)) return Number(text);
      throw isHole(text) ? badText(line, 'holes') : badText(line, 'notGiven', quote(text));
    }),
  );
  const puzzle: Puzzle = {
    game: 'suguru',
    width: rows[0].cells.length,
    height: rows.length,
    regions,
    givens,
  };
  checkRegionSizes(puzzle, rows, regionRows);
  return puzzle;
}

import { cellName } from '@puzzles/grid';
import {
  cellsByRegion,
  MAX_REGION_SIZE,
  badText,
  isEmptyMark,
  quote,
  type Row,
} from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';

/**
 * The puzzle with these rows of givens and these regions. `regionRows` only supply the line number for an
 * error about a region.
 */
export function puzzleOfRows(rows: readonly Row[], regions: number[], regionRows: readonly Row[]): Puzzle {
  const width = rows[0].cells.length;
  const members = cellsByRegion(regions);
  const large = members.find((cells) => cells.length > MAX_REGION_SIZE);
  if (large) {
    throw badText(
      regionRows[Math.floor(large[0] / width)].line,
      `The region of ${cellName(large[0], width)} has ${large.length} cells; the most is ${MAX_REGION_SIZE}.`,
      'TOO_LARGE',
    );
  }
  const givens = rows.flatMap(({ line, cells }, row) =>
    cells.map((text, column) => {
      if (isEmptyMark(text) || text === '0') return null;
      if (!/^\d$/.test(text))
        throw badText(line, `${quote(text)} is no Suguru given. Use 1 to 9, with "." for empty.`);
      const cell = row * width + column;
      const size = members[regions[cell]].length;
      if (Number(text) <= size) return Number(text);
      throw badText(
        line,
        `${cellName(cell, width)} holds ${text}, but its region only goes up to ${size}.`,
        'BAD_PUZZLE',
      );
    }),
  );
  return { game: 'suguru', width, height: rows.length, regions, givens };
}

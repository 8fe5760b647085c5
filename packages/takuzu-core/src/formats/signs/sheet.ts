// A sheet whose empty fields are empty cells. Cells and signs take turns in it, across and down.
import { READ_SIDES } from '@puzzles/grid';
import { badText, fitsSize, isEmptyMark, mayBeSign, type StatedSize } from '@puzzles/grid/internal';
import type { Mark, MarkedGrid, MarkedLine } from './marks';

/** More blank lines than these would make a grid higher than any that is read. */
const MOST_BLANKS = 2 * READ_SIDES.max;

const isPiece = ({ text }: Mark): boolean => !mayBeSign(text);

/** Whether a sheet leaves its empty cells blank: it has no mark for them, and its rows differ or have gaps. */
function hasBlankCells(lines: readonly MarkedLine[]): boolean {
  const rows = lines.map(({ marks }) => marks).filter((marks) => marks.some(isPiece));
  const pieces = rows.flat().filter(isPiece);
  if (rows.length === 0 || lines[0].fields === undefined || rows.flat().some(({ text }) => isEmptyMark(text)))
    return false;
  const places = pieces.map(({ at }) => at);
  const width = (Math.max(...places) - Math.min(...places)) / 2 + 1;
  const isShort = (marks: Mark[]): boolean =>
    marks.filter(({ at }) => (at - places[0]) % 2 === 0).length < width;
  const spansSheet = lines.every(({ fields = 0 }) => fields <= 2 * width + 1);
  return places.every((at) => (at - places[0]) % 2 === 0) && (rows.some(isShort) || !spansSheet);
}

/** The lines with a dot in each empty cell of such a sheet. Any other lines stay as they are. */
export function withBlankCellsAsDots(
  { lines: written, header }: MarkedGrid,
  size: StatedSize | null,
): readonly MarkedLine[] {
  if (!hasBlankCells(written)) return written;
  // A row of empty fields is a blank line once an editor has trimmed its tabs.
  const mostBlanks = written.some(({ marks }) => marks.length === 0) ? 0 : MOST_BLANKS;
  const lines = written.flatMap((line): MarkedLine[] => [
    ...Array.from({ length: Math.min(line.blanks, mostBlanks) }, (_, at) => ({
      line: line.line - line.blanks + at,
      marks: [],
      blanks: 0,
      fields: 0,
    })),
    line,
  ]);
  const top = lines.findIndex(({ marks }) => marks.some(isPiece));
  const left = header[0]?.at ?? (lines[top].marks.find(isPiece)?.at ?? 0) % 2;
  const isRowAt = (index: number): boolean => (index - top) % 2 === 0;
  const hasSignLines = lines.every(({ marks }, index) => isRowAt(index) || !marks.some(isPiece));
  const rows = lines.filter((_, index) => !hasSignLines || isRowAt(index));
  const right = header.at(-1)?.at ?? Math.max(...lines.map(({ fields = 0 }) => fields)) - 1;
  const [width, height] = [Math.floor((right - left) / 2) + 1, rows.length];

  // Empty fields at the edge may be padding, so the size must be stated, usual, or shown by what the sheet holds.
  const columns = lines.flatMap(({ marks }) => marks.map(({ at }) => at));
  const reachesEdges =
    [rows[0], rows[height - 1]].every(({ marks }) => marks.length > 0) &&
    Math.min(...columns) <= left + 1 &&
    Math.max(...columns) >= left + 2 * width - 3;
  const [isSquare, isEven] = [width === height, width % 2 === 0 && height % 2 === 0];
  const isLikely = (isSquare && (isEven || header.length > 0)) || (reachesEdges && (isSquare || isEven));
  if (size ? !fitsSize(size, width, height) : !isLikely) throw badText(lines[0].line, 'padding');

  return lines.map((line) => {
    if (!rows.includes(line)) return line;
    const blank = Array.from({ length: width }, (_, column) => ({ text: '.', at: left + 2 * column })).filter(
      ({ at }) => !line.marks.some((mark) => mark.at === at),
    );
    return { ...line, marks: [...line.marks, ...blank].sort((one, other) => one.at - other.at) };
  });
}

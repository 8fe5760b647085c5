// Reads a grid that has its signs between its cells, and on lines of their own between its rows.
import {
  badText,
  byFrequency,
  checkStatedSize,
  isCross,
  isEmptyMark,
  meansSame,
  tryReadings,
  type Row,
  type StatedSize,
  type TextLine,
} from '@puzzles/grid/internal';
import { filledSignLines, withAlternateFillers, withSignLineFillers } from './fillers';
import { gridLines, markedGrids, type Mark, type MarkedGrid, type MarkedLine } from './marks';
import type { WrittenSign } from './place';
import { pitchOf, rowsAndSignLines, type SignedRow } from './rows';
import { withBlankCellsAsDots } from './sheet';

/** With fewer rows, a wrong guess about the dots between them too often gives a square by chance. */
const FEWEST_FILLED_ROWS = 4;

/** A grid's cells, and the signs that were drawn between them. */
export interface DrawnGrid {
  rows: Row[];
  signs: WrittenSign[];
  /** Whether no plain grid is written like this: it has an `=`, or room for a sign that is left open. */
  isCertain: boolean;
}

/** Whether a grid without a size would be taken for squares that stand one under another. */
export function looksStacked(width: number, height: number): boolean {
  return width >= 4 && height > width && height % width === 0;
}

/** The column of the cell that a sign stands under or over, or -1. It may be `slack` places off. */
function columnOf({ at }: Mark, { cells }: SignedRow, slack: number): number {
  const distances = cells.map((cell) => Math.abs(cell.at - at));
  const column = distances.findIndex((distance) => distance <= slack);
  const isNearestByFar = distances.every(
    (distance, other) => other === column || distance > 2 * distances[column],
  );
  return isNearestByFar ? column : -1;
}

function signsBetweenRows(
  rows: readonly SignedRow[],
  lines: readonly MarkedLine[],
  slack: number,
): WrittenSign[] {
  const width = rows[0].cells.length;
  // Chat programs and web pages drop runs of spaces, which moves every sign to the left.
  const isCollapsed =
    pitchOf(rows) === undefined &&
    lines.every(({ marks, fields }) => !fields && marks.every(({ at }, index) => at === 2 * index));
  return lines.flatMap(({ line, marks, fields }) => {
    const below = rows.findIndex((row) => row.line > line);
    return marks.map((mark) => {
      const neighbours = below > 0 && !isCollapsed ? [rows[below - 1], rows[below]] : [];
      const [column = -1, other] = neighbours.map(
        (row) => mark.column ?? columnOf(mark, row, fields ? 0 : slack),
      );
      if (column < 0 || column !== other) throw badText(line, 'straySign');
      const cell = below * width + column;
      return { cells: [cell - width, cell], same: meansSame(mark.text), line };
    });
  });
}

/** Refuses what may be several grids. A blank line is also a line without signs, so a square is always one. */
function refuseSeveralGrids(rows: readonly SignedRow[], lines: readonly MarkedLine[]): void {
  const width = rows[0].cells.length;
  if (rows.length === width) return;
  const gaps = rows.slice(1).map(({ line }, index) => {
    const between = lines.filter((each) => each.line > rows[index].line && each.line <= line);
    const blanks = between.reduce((sum, each) => sum + each.blanks, 0);
    return { line, blanks, hasLine: between.length > 1 };
  });
  const usual = Math.min(...gaps.map(({ blanks, hasLine }) => (hasLine ? Math.max(1, blanks) : blanks)));
  const wider = gaps.find(({ blanks }) => blanks > usual);
  if (wider) throw badText(wider.line, 'secondGrid');
  const cut = gaps[width - 1];
  if (looksStacked(width, rows.length) && cut.blanks > 0) throw badText(cut.line, 'oneGridOrSeveral');
}

/** The rows' cells. Beside two kinds of piece that are not digits, such as S and M, a 0 is an empty cell. */
function cellsOf(rows: readonly SignedRow[]): Row[] {
  const symbols = [...byFrequency(rows.flatMap(({ cells }) => cells.map(({ text }) => text))).keys()];
  const pieces = symbols.filter((symbol) => symbol !== '0');
  const isZeroEmpty =
    pieces.length === 2 && !pieces.some((symbol) => /\d/.test(symbol) || isEmptyMark(symbol));
  return rows.map(({ line, cells }) => ({
    line,
    cells: cells.map(({ text }) => (isZeroEmpty && text === '0' ? '.' : text)),
  }));
}

function readMarks(grid: MarkedGrid, size: StatedSize | null, slack: number): DrawnGrid {
  const lines = withBlankCellsAsDots(grid, size);
  const { rows, signLines } = rowsAndSignLines(lines);
  if (rows.length === 0) throw badText(lines[0]?.line, 'noGrid');
  const [width, pitch] = [rows[0].cells.length, pitchOf(rows)];
  const signs = [
    ...rows.flatMap((row, index) =>
      row.signs.map(({ text, after }): WrittenSign => {
        const cell = index * width + after;
        return { cells: [cell - 1, cell], same: meansSame(text), line: row.line };
      }),
    ),
    ...signsBetweenRows(rows, signLines, slack),
  ];
  if (size === null) refuseSeveralGrids(rows, lines);
  else checkStatedSize(size, width, rows.length);
  const cells = cellsOf(rows);
  const hasEmptyMark = cells.some((row) => row.cells.some(isEmptyMark));
  const layouts = new Set(rows.map((row) => row.cells.map(({ at }) => at).join()));
  if (!hasEmptyMark && layouts.size > 1 && width < rows.length) throw badText(rows[0].line, 'spacesAsCells');

  const marks = [...rows.flatMap((row) => row.signs), ...signLines.flatMap((line) => line.marks)];
  const isRoomy = lines === grid.lines && pitch !== undefined && pitch >= (lines[0].fields ? 2 : 4);
  const hasOpenPlace = rows.some((row) => row.signs.length < width - 1);
  const isCertain = marks.some(({ text }) => !isCross(text)) || (isRoomy && hasOpenPlace && hasEmptyMark);
  return { rows: cells, signs, isCertain };
}

/** The grid whose dots between rows are dashes in `lines`, if it has signs and is square or of the stated size. */
function readFilled(lines: readonly MarkedLine[] | null, size: StatedSize | null): DrawnGrid | undefined {
  const ways = lines ? [0, 1].map((slack) => ({ grid: { lines, header: [] }, slack })) : [];
  const [read] = tryReadings(ways, ({ grid, slack }) => readMarks(grid, size, slack)).puzzles;
  if (!read?.signs.length) return undefined;
  const { rows, signs } = read;
  if (rows.length < FEWEST_FILLED_ROWS || (size === null && rows.length !== rows[0].cells.length))
    return undefined;
  // Without an `=`, the crosses may be the cells of a taller plain grid.
  const isCertain = signs.some(({ same }) => same);
  return isCertain || !rows.some(({ cells }) => cells.some(isCross)) ? { ...read, isCertain } : undefined;
}

/** Reads the lines as a grid with signs between its cells. It may turn out to have none. */
export function readDrawn(all: readonly TextLine[]): DrawnGrid {
  const { lines, size } = gridLines(all);
  const grids = markedGrids(lines, all);
  // A sign that is one place off is still clear, but readings in which every sign is in place come first.
  const ways = [0, 1].flatMap((slack) => grids.map((grid) => ({ grid, slack })));
  const { puzzles, refusals } = tryReadings(ways, ({ grid, slack }) => readMarks(grid, size, slack));
  const [[read], [{ lines: marked }]] = [puzzles, grids];
  // Beside a 1 and dots, a cross is no cell, so a reading that takes it for one does not count.
  const has = (test: (cell: string) => boolean): boolean => read.rows.some(({ cells }) => cells.some(test));
  const isRead = read?.signs.length > 0 && !(has(isCross) && has((cell) => cell === '1'));
  const filled =
    readFilled(withAlternateFillers(marked), size) ??
    (isRead ? undefined : readFilled(withSignLineFillers(marked), size));
  if (filled ?? read) return filled ?? read;
  const refusal = refusals[grids.length];
  const isFilled = filledSignLines(marked).some(({ line }) => line === refusal.line);
  throw isFilled ? badText(refusal.line, 'signFiller') : refusal;
}

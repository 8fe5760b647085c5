// Catches ways of writing a grid that would otherwise be read as a different puzzle.
import { badText, isEmptyMark, leftMargin, type Row, type TextLine } from '@puzzles/grid/internal';

/** A grid that stands beside another is assumed to have at least this many cells on a side. */
const SMALLEST_SIDE = 4;

const hasSeparators = ({ text }: TextLine): boolean =>
  /[,;|\t]/.test(text.trim().slice(1, -1)) || text.includes('\t');

/**
 * Rows such as `|0 1  0|` with dots for their spaces, or else the lines as they are. The bars show where the
 * row starts and ends, so each space is a cell, unless spaces only part the cells.
 */
export function withFramedSpacesAsDots(lines: readonly TextLine[]): readonly TextLine[] {
  const insides = lines.map(({ text }) => /^\s*\|([^|.\-_?*·,;\t]{2,50})\|\s*$/.exec(text)?.[1]);
  const rows = insides.filter((inside) => inside !== undefined);
  const hasPieceAt = (parity: number): boolean =>
    rows.some((row) => [...row].some((cell, at) => cell !== ' ' && at % 2 === parity));
  const hasGap = rows.some((row) => /\S +\S/.test(row));
  if (rows.length * 2 <= lines.length || !hasGap || !hasPieceAt(0) || !hasPieceAt(1)) return lines;
  return lines.map((line, index) => ({ ...line, text: insides[index]?.replaceAll(' ', '.') ?? line.text }));
}

/** Refuses rows that use spaces for empty cells. They would be misread as a smaller, full grid. */
export function refuseSpacesAsCells(rows: readonly Row[], texts: readonly TextLine[]): void {
  const symbols = [...new Set(rows.map(({ cells }) => cells.join('')).join(''))];
  if (symbols.length > 2 || symbols.some(isEmptyMark) || texts.some(hasSeparators)) return;
  const layouts = new Set(texts.map(({ text }) => text.trimEnd().replace(/\S/g, '.')));
  const spaced = texts.find(({ text }) => /\S +\S/.test(text));
  if (!spaced || layouts.size < Math.min(3, texts.length)) return;
  if (rows.every(({ cells }) => cells.length === rows.length)) return;
  throw badText(spaced.line, 'spacesAsCells');
}

/** The place of a line that only parts two grids: it is empty, and stands where one grid would end. */
function dividerAmong(lines: readonly (readonly string[])[]): number {
  const side = lines[0].length;
  if (side < SMALLEST_SIDE || lines.length <= side + SMALLEST_SIDE) return -1;
  const isOnly = (line: readonly string[], mark: string): boolean => line.every((cell) => cell === mark);
  // In a sheet, empty fields may be cells, unless they leave squares or two tall halves.
  for (const gap of [1, 2, 3]) {
    const starts = [(lines.length + gap) % (side + gap) === 0 ? side : 0, (lines.length - gap) / 2];
    const start = starts.find(
      (at) =>
        Number.isInteger(at) && at >= side && lines.slice(at, at + gap).every((line) => isOnly(line, '')),
    );
    if (start) return start;
  }
  return lines.findIndex((line, at) => {
    const [mark] = line;
    if (at < SMALLEST_SIDE || !isEmptyMark(mark) || !isOnly(line, mark)) return false;
    const others = lines.filter((other) => !isOnly(other, mark)).flat();
    return !others.includes(mark) && others.some(isEmptyMark);
  });
}

/** Whether every row has a wider gap than usual, or a bar, where a first grid would end. */
function hasGutter(rows: readonly Row[], texts: readonly TextLine[]): boolean {
  const [width, height] = [rows[0].cells.length, rows.length];
  if (height < SMALLEST_SIDE || width < height + SMALLEST_SIDE) return false;
  const gapsByRow = texts.map(({ text }) =>
    text
      .split(/[^\s|]+/)
      .slice(1, -1)
      .slice(1 - width),
  );
  const isWideAt = (column: number): boolean =>
    gapsByRow.every((gaps) => gaps.length === width - 1 && gaps[column - 1] !== gaps[0]);
  return [height, width / 2].some((column) => Number.isInteger(column) && isWideAt(column));
}

/** Refuses the bullets of a list, which would be read as a first column of empty cells. */
export function refuseBullets(rows: readonly Row[], texts: readonly TextLine[]): void {
  const [{ line, cells }] = rows;
  const isList =
    texts.every(({ text }) => /^\s*[-*·] /.test(text)) && rows.every((row) => row.cells[0] === cells[0]);
  if (!isList || cells.length === rows.length) return;
  const others = rows.flatMap((row) => row.cells.slice(1));
  if (!others.includes(cells[0]) && others.some(isEmptyMark)) throw badText(line, 'labelsOrCells');
}

/** Refuses grids that stand side by side, or one under another with only an empty row between them. */
export function refuseSeveralGrids(rows: readonly Row[], texts: readonly TextLine[]): void {
  const cells = rows.map((row) => row.cells);
  if (cells.length === cells[0].length) return;
  const divider = dividerAmong(cells);
  if (divider >= 0) throw badText(rows[divider].line, 'oneGridOrSeveral');
  const columns = cells[0].map((_, column) => cells.map((row) => row[column]));
  if (dividerAmong(columns) >= 0 || hasGutter(rows, texts)) throw badText(rows[0].line, 'oneGridOrSeveral');
}

/** Refuses a line of dashes, stars or underscores at the edge that keeps the grid from being square. */
export function refuseRules(rows: readonly Row[], texts: readonly TextLine[], hasTitle: boolean): void {
  const isRule = ({ line }: Row): boolean =>
    texts.some((each) => each.line === line && /^\s*([-_*])\1+\s*$/.test(each.text));
  const edges = [rows[0], rows[rows.length - 1]].filter(isRule);
  const surplus = rows.length - rows[0].cells.length;
  if (surplus < 1 || surplus > edges.length) return;
  const [{ line, cells }] = edges;
  const isMarkForEmpty = rows.some((row) => !edges.includes(row) && row.cells.includes(cells[0]));
  if (!isMarkForEmpty || (hasTitle && edges[0] === rows[0])) throw badText(line, 'underline');
}

/**
 * Refuses a sheet's first or last row that was taken for a note because of a word in one of its cells. A real
 * note starts in the grid's first column, or stands beside a grid that is square without it.
 */
export function refuseRowAsNote(rows: readonly Row[], lines: readonly TextLine[]): void {
  const width = rows[0].cells.length;
  if (rows.length + 1 !== width) return;
  const start = leftMargin(rows);
  const beside = [rows[0].line - 1, rows[rows.length - 1].line + 1];
  const lost = lines.find(({ line, text }) => {
    const fields = text.split(/[,;\t]/);
    return (
      beside.includes(line) &&
      fields.length === width &&
      !fields.slice(0, start + 1).join('') &&
      /\p{L}{3}/u.test(text)
    );
  });
  if (lost) throw badText(lost.line, 'wordsInRow');
}

import { READ_SIDES } from '@puzzles/grid';
import {
  badText,
  checkStatedSize,
  commonLength,
  dropColumns,
  filledLength,
  fitsSize,
  isBlankRow,
  isEmptyMark,
  leftMargin,
  rowsOfWidth,
  wrongSize,
  type CellTable,
  type Row,
  type Sides,
} from '@puzzles/grid/internal';

const isSquare = ({ width, height }: Sides): boolean => width === height;
const isEven = ({ width, height }: Sides): boolean => width % 2 === 0 && height % 2 === 0;

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.min(to, READ_SIDES.max + 1) - from + 1 }, (_, index) => from + index);
}

function sizesBetween(least: Sides, most: Sides): Sides[] {
  const heights = range(least.height, most.height);
  return range(least.width, most.width).flatMap((width) => heights.map((height) => ({ width, height })));
}

/** Whether the grid has a symbol for empty cells and no gaps, so that empty fields can only be padding. */
function marksItsEmpties(rows: readonly Row[]): boolean {
  const cells = rows.flatMap((row) => row.cells.slice(0, filledLength(row.cells)));
  if (rows.some(isBlankRow) || cells.includes('')) return false;
  return cells.some(isEmptyMark) || new Set(cells.map((cell) => cell.toLowerCase())).size > 2;
}

/**
 * The size that the grid most likely has, or `undefined` if that is unclear. Square and even sizes are
 * preferred. `all` are the sizes that dropping empty edges could give. Only the `choosable` ones, which drop
 * just trailing separators or the gaps around a titled grid, are ever returned; a likelier size among the others
 * makes it unclear.
 */
function likeliestSize(whole: Sides, choosable: readonly Sides[], all: readonly Sides[]): Sides | undefined {
  if (isSquare(whole) && isEven(whole)) return whole;
  const squares = choosable.filter(isSquare);
  const likely = isEven(whole)
    ? [whole, ...squares]
    : squares.length > 0
      ? squares
      : choosable.filter(isEven);
  if (likely.length === 0) {
    return choosable.length > 1 || all.some((cut) => isSquare(cut) || isEven(cut)) ? undefined : whole;
  }
  const hasLikelierSize =
    all.some((cut) => isSquare(cut) && isEven(cut)) && !(isSquare(likely[0]) && isEven(likely[0]));
  return likely.length === 1 && !hasLikelierSize ? likely[0] : undefined;
}

/** The grid's rows, without the empty fields that a spreadsheet puts around it. */
export function trimMargins({
  blocks: [{ heading, rows: given }],
  size,
  columns,
  numbered,
}: CellTable): Row[] {
  const top = numbered
    ? 0
    : Math.max(
        0,
        given.findIndex((row) => !isBlankRow(row)),
      );
  const end =
    numbered || given.every(isBlankRow) ? given.length : given.findLastIndex((row) => !isBlankRow(row)) + 1;
  const left = leftMargin(given);
  const inner = dropColumns(given.slice(top, end), left);
  if (marksItsEmpties(inner) && (columns === undefined || left === 0)) {
    const width = columns ?? commonLength(inner.map(({ cells }) => filledLength(cells)));
    const rows = rowsOfWidth(inner, width);
    checkStatedSize(size, width, rows.length);
    return rows;
  }

  const whole = {
    width: columns ?? commonLength(given.map(({ cells }) => cells.length)),
    height: given.length,
  };
  const rows = rowsOfWidth(given, whole.width);
  const right = columns ?? Math.max(...rows.map(({ cells }) => filledLength(cells)));
  const all = sizesBetween({ width: columns ?? right - left, height: end - top }, whole);
  const choosable = all.filter(
    (cut) =>
      cut.width >= right &&
      (cut.height >= whole.height - (heading || size ? top : 0) ||
        (heading !== '' && isSquare(cut) && isEven(cut))),
  );

  let chosen: Sides | undefined;
  if (size === null) chosen = all.length > 1 ? likeliestSize(whole, choosable, all) : whole;
  else if (fitsSize(size, whole.width, whole.height)) return rows;
  else {
    const fitting = all.filter(({ width, height }) => width >= right && fitsSize(size, width, height));
    if (fitting.length === 0) throw wrongSize(size, whole.width, whole.height);
    if (fitting.length === 1) [chosen] = fitting;
  }
  if (chosen) {
    // With empty rows both above and below, it is unknown which of them are the grid's. A Markdown table's empty
    // header is the exception.
    const { width, height } = chosen;
    const last = Math.min(top, whole.height - height);
    const isMarkdown = heading.includes('|') && last === 1;
    if (last === Math.max(0, end - height) || isMarkdown)
      return rowsOfWidth(rows.slice(last, last + height), width);
  }
  throw badText(rows[top === 0 && end < rows.length ? end : 0].line, 'padding');
}

import { columnName } from '../cells/names';
import { filledLength, isBlankRow, type Row } from './fields';

/** A grid's rows with the column letters and row numbers taken off. */
export interface Unlabelled {
  rows: Row[];
  /** How many columns the letters name, if there are any. */
  columns: number | undefined;
  numbered: boolean;
}

/** How many columns a header row labels, as A, B, C… or 1, 2, 3…; 0 if the row is no header. */
function namedColumns({ cells }: Row, nameOf: (column: number) => string): number {
  const fields = cells.slice(0, filledLength(cells));
  const names = (fields.length === 1 ? [...fields[0]] : fields).map((name) => name.toUpperCase());
  const run = names[0] === nameOf(0) ? names : names.slice(1);
  return run.length > 1 && run.every((name, column) => name === nameOf(column)) ? run.length : 0;
}

/** Whether at least `least` rows start with 1, 2, 3…, or count from another `first`. The numbers may start again for a second block. */
function areNumbered(rows: readonly Row[], least: number, first: number): boolean {
  const numbers = rows
    .filter((row) => !isBlankRow(row))
    .map(({ cells }) => Number(/^(\d+)[.:)]?$/.exec(cells[0])?.[1]));
  const inOrder = (number: number, index: number): boolean =>
    number === numbers[index - 1] + 1 ||
    (number === first && (index === 0 || numbers[index - 1] - first + 1 >= least));
  return numbers.length >= least && numbers.every(inOrder);
}

/** The rows without their labels, or `null` if they seem to have none. */
export function withoutLabels(rows: readonly Row[]): Unlabelled | null {
  const first = rows.find((row) => !isBlankRow(row));
  if (first === undefined) return null;
  // 1 and 2 can be Takuzu pieces, so numbers count as column labels only if they reach 3.
  const digits = namedColumns(first, (column) => String(column + 1));
  // Data tools count from 0, and leave the corner empty.
  const indexes = first.cells[0] === '' ? namedColumns(first, String) : 0;
  const columns =
    namedColumns(first, columnName) || (digits > 2 ? digits : indexes > 3 ? indexes : undefined);
  const header = first.cells.join();
  // A second block may repeat the header, but only once. Any later copy of it is a row of region labels.
  const repeat = rows.find(
    (row, index) =>
      row !== first &&
      row.cells.join() === header &&
      index > 0 &&
      (isBlankRow(rows[index - 1]) || row.line > rows[index - 1].line + 1),
  );
  const body = columns ? rows.slice(rows.indexOf(first) + 1).filter((row) => row !== repeat) : [...rows];
  const numbered = areNumbered(body, columns ? 2 : 3, indexes > 3 ? 0 : 1);
  if (!columns && !numbered) return null;
  return {
    rows: numbered ? body.map(({ line, cells }) => ({ line, cells: cells.slice(1) })) : body,
    columns,
    numbered,
  };
}

import { filledLength, type Row } from './fields';
import { badText } from './refusals';

/** The most common length. In a tie, it is the one that comes first. */
export function commonLength(lengths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

/**
 * The rows cut to `width` cells. Only empty fields are cut off; a row that is too short or too long is
 * refused.
 */
export function rowsOfWidth(rows: readonly Row[], width: number): Row[] {
  return rows.map(({ line, cells }) => {
    const length = cells.length < width ? cells.length : Math.max(width, filledLength(cells));
    if (length === width) return { line, cells: cells.slice(0, width) };
    throw badText(
      line,
      `This row has ${length} ${length === 1 ? 'cell' : 'cells'}, but the grid is ${width} wide.`,
    );
  });
}

/** How many columns on the left hold nothing but empty fields. */
export function leftMargin(rows: readonly Row[]): number {
  const starts = rows
    .map(({ cells }) => cells.findIndex((cell) => cell !== ''))
    .filter((start) => start >= 0);
  return starts.length === 0 ? 0 : Math.min(...starts);
}

/** The rows without their first `count` columns. */
export function dropColumns(rows: readonly Row[], count: number): Row[] {
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(count) }));
}

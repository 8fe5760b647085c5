import { READ_SIDES } from '../terms';
import { filledLength, type Row } from './fields';
import { badText } from './refusals';

/** How often each item occurs, the commonest first. In a tie, the one that comes first does. */
export function byFrequency<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return new Map([...counts].sort((one, other) => other[1] - one[1]));
}

/** The most common length. In a tie, it is the one that comes first. */
export function commonLength(lengths: readonly number[]): number {
  const [commonest = 0] = byFrequency(lengths).keys();
  return commonest;
}

/**
 * The rows cut to `width` cells. Only empty fields are cut off; a row that is too short or too long is
 * refused.
 */
export function rowsOfWidth(rows: readonly Row[], width: number): Row[] {
  return rows.map(({ line, cells }) => {
    const length = cells.length < width ? cells.length : Math.max(width, filledLength(cells));
    if (length === width) return { line, cells: cells.slice(0, width) };
    throw badText(line, 'rowLength', length, width);
  });
}

/** Refuses a board whose sides are beyond the limits. */
export function checkSides(width: number, height: number, line?: number): void {
  if (Math.min(width, height) >= READ_SIDES.min && Math.max(width, height) <= READ_SIDES.max) return;
  throw badText(line, 'sides', width, height);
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

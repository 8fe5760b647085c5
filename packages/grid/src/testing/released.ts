import { createHash } from 'node:crypto';

/** The failure message of the tests that pin the released puzzles. */
export const SEED_PROMISE =
  'These options no longer give the puzzles that were released. A seed and a date are promised the same ' +
  'puzzle in every release: friends must see one daily, and a book must reprint. Do not update the expected ' +
  'value. Undo the change, or put it behind a new option of generate (see docs/engines.md)';

/** A short digest of many codes, so that one line of a test can pin them all. */
export function digestOf(codes: readonly string[]): string {
  return createHash('sha256').update(codes.join()).digest('hex').slice(0, 12);
}

/** Every date of a year, written as `2026-12-25`. */
export function datesOf(year: number): string[] {
  const days = Array.from({ length: 366 }, (_, day) => new Date(Date.UTC(year, 0, day + 1)));
  return days.filter((day) => day.getUTCFullYear() === year).map((day) => day.toISOString().slice(0, 10));
}

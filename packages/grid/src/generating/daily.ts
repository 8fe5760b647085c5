import { PuzzleError, quote } from '../checks/error';
import type { Level } from '../terms';

/** The dailies' level on each day of the week, starting with Sunday as `getUTCDay` does. */
const WEEK: readonly Level[] = ['medium', 'easy', 'medium', 'medium', 'hard', 'hard', 'expert'];

/** Whether `date` is a real calendar date written as `2026-12-25`. */
export function isCalendarDate(date: unknown): date is string {
  if (typeof date !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(date)) return false;
  const time = Date.parse(date);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(date);
}

/** Refuses anything but such a date. */
export function checkDate(date: string): void {
  if (isCalendarDate(date)) return;
  throw new PuzzleError('BAD_OPTION', `The date must be a real one, like "2026-12-25", not ${quote(date)}.`);
}

/** The level of both dailies on a calendar date such as `2026-12-25`. */
export function dailyLevel(date: string): Level {
  checkDate(date);
  return WEEK[new Date(date).getUTCDay()];
}

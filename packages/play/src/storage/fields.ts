import { LEVELS, PuzzleError, READ_SIDES, type Level } from '@puzzles/grid';
import { isCalendarDate, quote } from '@puzzles/grid/internal';
import * as v from 'valibot';

/** The last moment of the year 9999, so that every stored time is a four-digit date. */
const LAST_MOMENT = 253_402_300_799_999;

/** The schema of a whole number in a range. */
export const wholeNumber = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** A whole number from 0. */
export const COUNT = wholeNumber(0);
/** Milliseconds since 1970. */
export const MOMENT = wholeNumber(0, LAST_MOMENT);
/** A board's width or height. */
export const SIDE = wholeNumber(READ_SIDES.min, READ_SIDES.max);
/** A date such as `2026-12-25`. */
export const DATE: v.GenericSchema<string> = v.custom<string>(isCalendarDate);
/** A level, or `null` for a puzzle that the techniques do not finish. */
export const LEVEL: v.GenericSchema<Level | null> = v.nullable(v.picklist(LEVELS));
/** The id of a puzzle, lesson or technique. */
export const NAME: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/));

/** An object of entries by id, taken as it is: `v.record` would leave out ids such as `constructor`. */
export const ENTRIES: v.GenericSchema<Record<string, unknown>> = v.custom(
  (entries) => typeof entries === 'object' && entries !== null && !Array.isArray(entries),
);

/** The nearest moment that can be stored. A device's clock may be set to any year. */
export function storableMoment(moment: number): number {
  return Math.min(LAST_MOMENT, Math.max(0, moment));
}

/** Refuses a name that would make its record unreadable. */
export function checkName(of: string, name: unknown): void {
  if (!v.is(NAME, name)) throw new PuzzleError('BAD_OPTION', `${quote(name)} cannot name a ${of}.`);
}

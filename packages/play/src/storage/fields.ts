import { LEVELS, PuzzleError, READ_SIDES, type Level } from '@puzzles/grid';
import { isCalendarDate, quote } from '@puzzles/grid/internal';
import * as v from 'valibot';

/** The last moment of the year 9999, so that every stored time is a four-digit date. */
const LAST_MOMENT = 253_402_300_799_999;

export const whole = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const COUNT = whole(0);
export const MOMENT = whole(0, LAST_MOMENT);
export const SIDE = whole(READ_SIDES.min, READ_SIDES.max);
export const DATE: v.GenericSchema<string> = v.custom<string>(isCalendarDate);
export const LEVEL: v.GenericSchema<Level | null> = v.nullable(v.picklist(LEVELS));
export const NAME: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/));

/** Refuses a name that would make its record unreadable. */
export function checkName(of: string, name: unknown): void {
  if (!v.is(NAME, name)) throw new PuzzleError('BAD_OPTION', `${quote(name)} cannot name a ${of}.`);
}

import { isCalendarDate } from '@puzzles/grid/internal';
import { InvalidArgumentError } from 'commander';

/** Ten years. */
const MOST_DATES = 3660;
const DAY_MILLISECONDS = 86_400_000;

/** Every date of a range such as `2027-01-01..2027-01-31`, with both ends, or the one date given. */
export function parseDates(text: string): string[] {
  const ends = text.split('..');
  if (ends.length > 2 || !ends.every((end) => /^\d{4}-\d\d-\d\d$/.test(end)))
    throw new InvalidArgumentError('It must be a date or a range, as in 2027-01-01..2027-01-31.');
  const unreal = ends.find((end): boolean => !isCalendarDate(end));
  if (unreal) throw new InvalidArgumentError(`The calendar has no ${unreal}.`);
  const [first, last = first] = ends;
  if (first > last) throw new InvalidArgumentError(`A range must rise, as in ${last}..${first}.`);
  const length = (Date.parse(last) - Date.parse(first)) / DAY_MILLISECONDS + 1;
  if (length > MOST_DATES)
    throw new InvalidArgumentError(`A range has at most ${MOST_DATES.toLocaleString('en')} days.`);
  return Array.from({ length }, (_, days) =>
    new Date(Date.parse(first) + days * DAY_MILLISECONDS).toISOString().slice(0, first.length),
  );
}

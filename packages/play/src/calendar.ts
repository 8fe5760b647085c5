// Days are plain dates such as `2026-12-25`, counted in UTC, where every day has 24 hours.
// Only `localDate` knows the time zone, so a change of the clocks cannot skip or repeat a day.

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The calendar date, such as `2026-12-25`, that a moment has where the player is. */
export function localDate(moment: Date): string {
  return dateAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/** The local date an hour before a moment: yesterday's during a day's first hour, whatever the clocks do that night. */
export function dateAnHourBefore(moment: Date): string {
  return localDate(new Date(moment.getTime() - HOUR));
}

/** The date so many days later, or earlier if `days` is negative. */
export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY);
}

/** A run of dailies, each solved on its own day. */
export interface Streak {
  /** The run that ends today or, while today's puzzle is still open, yesterday. */
  current: number;
  best: number;
}

/** The streak, from the dates whose daily was solved on the day itself. */
export function streakOf(datesOnTime: readonly string[], today: string): Streak {
  const streak = { current: 0, best: 0 };
  const yesterday = addDays(today, -1);
  let run = 0;
  let previous = NaN;
  for (const date of [...datesOnTime].sort()) {
    const time = Date.parse(date);
    run = time === previous + DAY ? run + 1 : 1;
    previous = time;
    streak.best = Math.max(streak.best, run);
    // A run may end after today: a player who travels west can have solved tomorrow's daily already.
    if (date >= yesterday) streak.current = run;
  }
  return streak;
}

import { afterEach, expect, test, vi } from 'vitest';
import { addDays, localDate, streakOf } from './calendar';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Europe/Lisbon', '2026-01-01T00:00:00Z'],
  ['America/Santiago', '2026-01-01T03:00:00Z'],
  ['Pacific/Kiritimati', '2025-12-31T10:00:00Z'],
])('in %s each date of a year comes once, in order', (zone, newYear) => {
  vi.stubEnv('TZ', zone);
  const start = Date.parse(newYear);
  expect(localDate(new Date(start - 1))).toBe('2025-12-31');
  const dates = [];
  for (let halfHour = 0; halfHour < 365 * 48; halfHour++) {
    const date = localDate(new Date(start + halfHour * 1_800_000));
    if (date !== dates.at(-1)) dates.push(date);
  }
  expect(dates).toEqual(Array.from({ length: 365 }, (_, day) => addDays('2026-01-01', day)));
  expect(streakOf(dates, '2026-12-31')).toEqual({ current: 365, best: 365 });
});

test('days are added across months and leap days', () => {
  expect([addDays('2028-02-28', 1), addDays('2027-01-01', -1)]).toEqual(['2028-02-29', '2026-12-31']);
});

test.each([
  ['nothing solved', [], 0, 0],
  ['today still open', [23, 24], 2, 2],
  ['today solved', [25, 23, 24], 3, 3],
  ['yesterday missed', [21, 22, 23], 0, 3],
  ['a new run', [20, 21, 22, 25], 1, 3],
])('the streak on the 25th with %s', (_, days, current, best) => {
  const dates = days.map((day) => `2026-12-${day}`);
  expect(streakOf(dates, '2026-12-25')).toEqual({ current, best });
});

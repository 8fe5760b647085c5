import { expect, test } from 'vitest';
import { dailyLevel, isCalendarDate } from './daily';
import { refusal } from '../testing/refusal';

test('the level rises from Monday to Saturday, and Sunday is medium', () => {
  const week = [21, 22, 23, 24, 25, 26, 27].map((day) => dailyLevel(`2026-12-${day}`));
  expect(week).toEqual(['easy', 'medium', 'medium', 'hard', 'hard', 'expert', 'medium']);
});

test('a leap day is a date', () => {
  expect(isCalendarDate('2028-02-29')).toBe(true);
});

test.each(['2027-02-29', '2026-13-01', '2026-1-1', '2026-12-25T10:00', 20261225, null])(
  '%s is none',
  (date) => {
    expect(isCalendarDate(date)).toBe(false);
    expect(refusal(() => dailyLevel(date)).code).toBe('BAD_OPTION');
  },
);

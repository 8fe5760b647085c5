import { afterEach, expect, test, vi } from 'vitest';
import { fill } from './testing/deals';
import { testDevice, testTime } from './testing/device';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

afterEach(() => vi.unstubAllEnvs());

/** A player who solved the daily of the day before, and has today's open ten minutes before `midnight`. */
async function lateEvening(midnight = '2026-12-26T00:00:00') {
  const device = testDevice({ time: testTime(new Date(midnight).getTime() - DAY - 120 * MINUTE) });
  const { table, progress } = device.tab();
  await table.openDaily();
  table.session.setPosition({ grid: table.session.solution });
  device.time.pass(DAY + 110 * MINUTE);
  await table.openDaily();
  return { ...device, table, progress, date: table.date };
}

test.each([
  ['UTC', '2026-12-26T00:00:00Z'],
  // Clocks go from 00:00 to 01:00, from 00:00 back to 23:00, and from 01:00 back to 00:00.
  ['America/Santiago', '2026-09-06T04:00:00Z'],
  ['America/Santiago', '2026-04-05T04:00:00Z'],
  ['Atlantic/Azores', '2026-10-25T00:00:00Z'],
])('in %s a daily begun before %s is on time for an hour, in any tab', async (zone, midnight) => {
  vi.stubEnv('TZ', zone);
  for (const [minutes, onTime] of [
    [0, true],
    [59, true],
    [60, false],
  ]) {
    const { table, time, tab, date } = await lateEvening(midnight);
    fill(table.session, 1);
    time.pass((10 + minutes) * MINUTE);
    const other = tab();
    expect(other.progress.today).not.toBe(date);
    expect(other.progress.streak('takuzu').current).toBe(onTime ? 1 : 0);
    await other.table.openDaily(other.progress.unfinishedDaily('takuzu'));
    fill(other.table.session, 1);
    other.table.session.setPosition({ grid: other.table.session.solution });
    expect(other.progress.dailies('takuzu').get(date).onTime).toBe(onTime);
    expect(other.progress.streak('takuzu').current).toBe(onTime ? 2 : 0);
  }
});

test('one that was only looked at before midnight is late', async () => {
  const { table, progress, time, date } = await lateEvening();
  table.setVisible(false);
  time.pass(11 * MINUTE);
  expect([progress.streak('takuzu').current, progress.unfinishedDaily('takuzu')]).toEqual([0, null]);
  table.session.setPosition({ grid: table.session.solution });
  expect(progress.dailies('takuzu').get(date).onTime).toBe(false);
});

test('today’s daily is on time while yesterday’s still can be, and both join the run', async () => {
  const { table, progress, time, date } = await lateEvening();
  fill(table.session, 1);
  time.pass(20 * MINUTE);
  for (const day of [progress.today, date]) {
    await table.openDaily(day);
    table.session.setPosition({ grid: table.session.solution });
  }
  expect([progress.streak('takuzu').current, progress.unfinishedDaily('takuzu')]).toEqual([3, null]);
});

test('only yesterday’s daily is the unfinished one', async () => {
  const { table, progress, time, date } = await lateEvening();
  fill(table.session, 1);
  const found = [0, DAY, DAY].map((wait) => (time.pass(wait), progress.unfinishedDaily('takuzu')));
  expect([found, progress.unfinishedDaily('suguru')]).toEqual([[null, date, null], null]);
});

import { readFileSync } from 'node:fs';
import { encode } from '@puzzles/games';
import { describe, expect, test } from 'vitest';
import { lineCounts } from './games/takuzu';
import { Session } from './session';
import { Table } from './table';
import { at, fill, put, TAKUZU, WITH_BOTH, WITH_EXTRA_DISC, WITH_SIGNS } from './testing/deals';
import { testDevice, testStorage } from './testing/device';

const versionsIn = (storage) =>
  Object.fromEntries([...storage.items].map(([key, text]) => [key, JSON.parse(text).version]));

async function win(table, { puzzle }, time, milliseconds) {
  await table.openShared(puzzle);
  fill(table.session, 1);
  time.pass(milliseconds);
  fill(table.session);
}

test('a broken sign marks its two cells as one mistake, when broken rules are marked or at Check', () => {
  const session = new Session(WITH_SIGNS);
  put(session, 'C2', 0);
  put(session, 'D2', 0);
  session.settle();
  expect(session.shownFaults.size).toBe(0);
  session.check();
  expect([...session.shownFaults]).toEqual(['C2', 'D2'].map((name) => [at(session, name), ['sign']]));
  expect(session.mistakes).toBe(1);
});

test('counters and error marks obey the extra disc', () => {
  const session = new Session(WITH_EXTRA_DISC);
  const { puzzle } = session;
  expect(lineCounts(puzzle, puzzle.givens).rows[0]).toEqual({ discs: 3, rings: 0, full: false });
  expect(lineCounts({ ...puzzle, extraDisc: undefined }, puzzle.givens).rows[0].rings).toBe(1);
  put(session, 'A1', 0);
  session.check();
  expect(session.shownFaults.get(at(session, 'E1'))).toEqual(['count']);
});

describe('the choice of signs', () => {
  test('keeps a started game on each side, whatever its level, and replaces neither', async () => {
    const { table } = testDevice().tab();
    await table.resume();
    fill(table.session, 2);
    const plain = table.session.code;
    await table.choose({ signs: true });
    expect([table.session.puzzle.signs.length > 0, table.canTakeBack]).toEqual([true, false]);
    await table.choose({ level: 'medium' });
    fill(table.session, 1);
    const withSigns = table.session.code;
    await table.choose({ signs: false });
    expect(table.session.code).toBe(plain);
    expect(table.choice).toStrictEqual({ size: 6, level: 'easy', largerRegions: false });
    await table.choose({ signs: true });
    expect(table.session.code).toBe(withSigns);
    await table.newPuzzle();
    await table.takeBack();
    expect(table.session.code).toBe(withSigns);
  });

  test('holds at a size with a started plain game and after a reload, but not for the daily', async () => {
    const device = testDevice();
    const { table } = device.tab();
    await table.choose({ size: 8 });
    fill(table.session, 1);
    await table.choose({ size: 6, signs: true });
    await table.choose({ size: 8 });
    table.close();
    const later = device.tab().table;
    await later.resume();
    expect(later.choice).toMatchObject({ size: 8, signs: true });
    await later.openDaily();
    expect(later.session.puzzle.signs).toBeUndefined();
  });

  test.each([
    ['of its size and level', WITH_SIGNS, 'medium'],
    ['of the first kind, if its size is not on offer', WITH_BOTH, 'easy'],
  ])('is made by a shared puzzle with signs: the next is %s', async (_, deal, level) => {
    const { tab, time } = testDevice();
    const { table } = tab();
    await win(table, deal, time, 1000);
    await table.resumeUnsolved();
    expect([table.origin, table.choice]).toMatchObject(['own', { size: 6, level, signs: true }]);
  });

  test('made by a shared puzzle replaces no started game', async () => {
    const { table } = testDevice().tab();
    const afterShared = async () => {
      await table.openShared(WITH_SIGNS.puzzle);
      await table.resumeUnsolved();
      return table.session.code;
    };
    await table.choose({ level: 'easy', signs: true });
    fill(table.session, 1);
    const withSigns = table.session.code;
    await table.choose({ signs: false });
    expect(await afterShared()).toBe(withSigns);
    await table.choose({ signs: false });
    fill(table.session, 1);
    const plain = table.session.code;
    expect(await afterShared()).toBe(plain);
    await table.openShared(WITH_SIGNS.puzzle);
    fill(table.session);
    expect(await afterShared()).toBe(withSigns);
    await table.choose({ signs: false });
    expect(table.session.code).toBe(plain);
  });

  test('reaches the default dealer, for Master too', async () => {
    const table = new Table('takuzu');
    await table.choose({ size: 8, master: true, signs: true });
    table.close();
    expect([table.session.level, table.session.puzzle.signs.length > 0]).toEqual([null, true]);
  });

  test('is refused for Suguru', async () => {
    const table = new Table('suguru');
    await table.choose({ signs: true });
    expect(table.error).toMatchObject({ code: 'BAD_OPTION', message: expect.stringContaining('signs') });
  });
});

test('each variant has its own results and records, also when opened by code', async () => {
  const { tab, time } = testDevice();
  const { table, progress } = tab();
  for (const [index, deal] of [WITH_BOTH, WITH_EXTRA_DISC, WITH_SIGNS, TAKUZU].entries()) {
    await win(table, deal, time, 1000 * (index + 1));
    expect(progress.holdsRecord(table.session)).toBe(true);
  }
  expect(progress.statistics('takuzu').map(({ variant, best }) => [variant, best])).toEqual([
    [undefined, 4000],
    ['signs', 3000],
    ['extra-disc', 2000],
    ['signs-extra-disc', 1000],
  ]);
});

test('only what version 1 cannot hold is stored as version 2, under keys that version 1 never writes', async () => {
  const { tab, time, storage } = testDevice();
  const { table, progress } = tab();
  await win(table, TAKUZU, time, 1000);
  const plain = versionsIn(storage);
  expect([...new Set(Object.values(plain)), JSON.parse(progress.export()).version]).toEqual([1, 1]);
  await win(table, WITH_SIGNS, time, 1000);
  expect(versionsIn(storage)).toMatchObject(plain);
  expect(Object.entries(versionsIn(storage)).filter(([key]) => !(key in plain))).toEqual([
    [expect.stringContaining('puzzles:attempts:takuzu:'), 2],
    ['puzzles:solves:takuzu:2026-12:signs', 2],
  ]);
  expect(JSON.parse(progress.export()).version).toBe(2);
});

// The samples are what this version really stored. Never change one.
test.each(['storage', 'export'])('the %s of version 2 opens whole', async (name) => {
  const text = readFileSync(new URL(`../samples/v2/${name}.json`, import.meta.url), 'utf8');
  const records = Object.entries(name === 'storage' ? JSON.parse(text) : {});
  const storage = testStorage(
    Object.fromEntries(records.map(([key, record]) => [key, JSON.stringify(record)])),
  );
  const { table, progress } = testDevice({ storage }).tab();
  if (name === 'export') expect(progress.import(text)).toEqual({ added: 7, damaged: 0 });
  expect(progress.statistics('takuzu').map(({ variant, best }) => [variant, best])).toEqual([
    [undefined, 61_000],
    ['extra-disc', 30_000],
    ['signs-extra-disc', 20_000],
  ]);
  await table.resume();
  expect([table.session.code, table.session.attempt.played, table.choice.signs, progress.troubles]).toEqual([
    encode(WITH_SIGNS.puzzle),
    3,
    true,
    [],
  ]);
});

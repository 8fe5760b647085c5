import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Progress } from '../progress';
import { Table } from '../table';
import { fill, testDealer } from '../testing/deals';
import { testDevice, testStorage } from '../testing/device';

/** A device with a solved 6×6 and a started 8×8. */
async function used() {
  const device = testDevice();
  const { table, progress } = device.tab();
  progress.changeSettings({ counters: true });
  await table.resume();
  fill(table.session);
  await table.choose({ size: 8 });
  fill(table.session, 3);
  table.close();
  const gameKey = [...device.storage.items].find(([, text]) => text.includes(table.session.code))[0];
  return { ...device, items: device.storage.items, gameKey };
}

const SOLVES = 'puzzles:solves:takuzu:2026-12:plain';
const aside = (items) =>
  [...items].filter(([key]) => key.startsWith('puzzles:aside:')).map(([, text]) => text);
const edited = (change) => (text) => JSON.stringify({ ...JSON.parse(text), ...change });

describe('a damaged game is set aside unchanged, and other records are kept', () => {
  test.each([
    ['cut short', (text) => text.slice(0, -9)],
    ['not an object', () => 'null'],
    ['without a version', edited({ version: undefined })],
    ['with a move off the board', edited({ moves: [[[64, 1, 0]]], played: 1 })],
    ['with a value that no cell takes', edited({ checkpoint: [[0, 33, 0]] })],
    ['with more moves played than made', edited({ played: 4 })],
    ['with a wrong solution', edited({ solution: '0'.repeat(64) })],
    ['with a damaged code', edited({ code: 'T1abc' })],
  ])('%s', async (_, damage) => {
    const { items, gameKey, tab } = await used();
    const text = damage(items.get(gameKey));
    items.set(gameKey, text);
    const { progress } = tab();
    expect(progress.games('takuzu').map(({ solved }) => solved)).toEqual([true]);
    expect([progress.troubles, aside(items)]).toEqual([['damaged'], [text]]);
    expect(progress.statistics('takuzu')).toHaveLength(1);
  });
});

test('one bad entry does not lose the others in its record', async () => {
  const { items, tab } = await used();
  items.set(SOLVES, items.get(SOLVES).replace('"entries":{', '"entries":{"bad":[6],'));
  const { progress } = tab();
  expect([progress.statistics('takuzu')[0].solved, progress.troubles]).toEqual([1, ['damaged']]);
});

test('a later release’s record stays in place, and is copied aside before its name is used', async () => {
  const { items, tab } = await used();
  const newer = '{"version":3,"rows":[]}';
  items.set(SOLVES, newer);
  const { progress, table } = tab();
  expect([progress.statistics('takuzu'), progress.troubles]).toEqual([[], ['newer']]);
  expect(items.get(SOLVES)).toBe(newer);
  await table.resume();
  fill(table.session);
  expect([progress.statistics('takuzu').length, aside(items)]).toEqual([1, [newer]]);
});

test('with no room to set it aside, a damaged record is not touched', async () => {
  const { items, storage, tab } = await used();
  items.set('puzzles:settings', '{oops');
  storage.full = true;
  const { progress } = tab();
  progress.changeSettings({ theme: 'dark' });
  expect([progress.settings.theme, items.get('puzzles:settings')]).toEqual(['dark', '{oops']);
});

test('with storage full the game goes on, and is saved once there is room', async () => {
  const { storage, tab } = await used();
  const { table, progress } = tab();
  await table.resume();
  storage.full = true;
  fill(table.session);
  expect([progress.troubles, progress.statistics('takuzu').length]).toEqual([['cannot-save'], 2]);
  storage.full = false;
  await table.newPuzzle();
  expect(tab().progress.statistics('takuzu')).toHaveLength(2);
});

test('a solve that could not be saved does not push out one that another tab saved later', async () => {
  const { storage, tab } = await used();
  const [first, second] = [tab(), tab()];
  await first.table.resume();
  storage.full = true;
  fill(first.table.session);
  storage.full = false;
  await second.table.choose({ size: 10 });
  fill(second.table.session);
  first.progress.refresh();
  expect(
    tab()
      .progress.statistics('takuzu')
      .map(({ width }) => width),
  ).toEqual([6, 8, 10]);
});

test('with storage blocked each size still keeps its board while the page is open', async () => {
  const storage = () => {
    throw new Error('SecurityError');
  };
  const progress = new Progress({ storage });
  const table = new Table('suguru', testDealer(), progress);
  await table.resume();
  fill(table.session, 2);
  await table.choose({ size: 5 });
  await table.choose({ size: 6 });
  expect([table.session.attempt.played, progress.troubles]).toEqual([2, ['cannot-save']]);
});

test('whatever a record holds, the game opens, and the text is either read or kept', async () => {
  const { items } = await used();
  const spoil = fc.tuple(fc.constantFrom(...items), fc.nat(), fc.nat(6), fc.oneof(fc.json(), fc.string()));
  await fc.assert(
    fc.asyncProperty(spoil, async ([[key, text], place, length, insert]) => {
      const start = place % text.length;
      const spoilt = text.slice(0, start) + insert + text.slice(start + length);
      const device = testDevice({ storage: testStorage({ ...Object.fromEntries(items), [key]: spoilt }) });
      const { table, progress } = device.tab();
      expect([typeof progress.export(), typeof progress.settings.counters]).toEqual(['string', 'boolean']);
      expect([...device.storage.items.values()]).toContain(spoilt);
      await table.resume();
      expect(table.error).toBe(null);
    }),
  );
});

async function solveNew(table, count) {
  for (let left = count; left > 0; left--) {
    await table.newPuzzle();
    fill(table.session);
  }
}

test.each([
  ['getItem', (device, broken) => (device.storage.unreadable = broken)],
  ['the storage itself', (device, broken) => (device.blocked = broken)],
])('when %s throws, stored results are not taken for none', async (_, setBroken) => {
  const device = testDevice();
  const first = device.tab();
  await solveNew(first.table, 50);
  for (let count = 0; count < 3; count++) first.progress.countLesson('takuzu', 'pair');
  first.progress.changeSettings({ theme: 'dark' });

  setBroken(device, true);
  const progress = new Progress({
    storage: () => (device.blocked ? null : device.storage),
    time: device.time,
  });
  await solveNew(new Table('takuzu', device.dealer, progress), 1);
  progress.countLesson('takuzu', 'pair');
  progress.changeSettings({ counters: true });
  expect(progress.troubles).toEqual(['cannot-save']);
  setBroken(device, false);
  progress.refresh();

  const reloaded = device.tab().progress;
  expect([reloaded.statistics('takuzu')[0].solved, reloaded.lessons('takuzu').get('pair')]).toEqual([51, 4]);
  expect(reloaded.settings).toMatchObject({ theme: 'dark', counters: true });
});

test('a refused write is made later on top of what another tab has saved since', async () => {
  const { storage, tab } = testDevice();
  const [first, second] = [tab(), tab()];
  storage.full = true;
  await solveNew(first.table, 1);
  storage.full = false;
  await solveNew(second.table, 5);
  await solveNew(first.table, 1);
  expect(tab().progress.statistics('takuzu')[0].solved).toBe(7);
});

test('a daily that is opened while it cannot be read keeps its stored moves', async () => {
  const { storage, tab } = testDevice();
  const [first, second] = [tab(), tab()];
  await first.table.openDaily();
  fill(first.table.session, 9);
  storage.unreadable = true;
  await second.table.openDaily();
  storage.unreadable = false;
  second.progress.refresh();
  expect(second.table.session.attempt.played).toBe(9);
});

test('one damaged attempt at a puzzle does not lose the others', async () => {
  const { items, gameKey, tab } = await used();
  items.set(gameKey, edited({ others: [{ moves: 'many' }] })(items.get(gameKey)));
  const { progress } = tab();
  expect([progress.games('takuzu')[0].saved.played, progress.troubles]).toEqual([3, ['damaged']]);
});

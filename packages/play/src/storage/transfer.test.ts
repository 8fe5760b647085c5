import { PuzzleError } from '@puzzles/grid';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../calendar';
import { fill, TAKUZU } from '../testing/deals';
import { testDevice } from '../testing/device';
import { MAX_IMPORT_LENGTH } from './transfer';

async function player(seed, date) {
  const device = testDevice({ seed });
  const { table, progress } = device.tab();
  await table.openDaily(date);
  fill(table.session);
  await table.resume();
  fill(table.session, 4);
  progress.countLesson('takuzu', 'pair');
  return { ...device, table, progress };
}

test('an export merges with what is there, and a second import changes nothing', async () => {
  const [phone, laptop] = [await player(0, '2026-12-25'), await player(100, '2026-12-24')];
  const file = phone.progress.export();
  expect(laptop.progress.import(file)).toEqual({ added: 4, damaged: 0 });
  expect(laptop.progress.dailies('takuzu').size).toBe(2);
  expect(laptop.progress.games('takuzu').filter(({ solved }) => !solved)).toHaveLength(2);
  const merged = new Map(laptop.storage.items);
  expect(laptop.progress.import(file)).toEqual({ added: 0, damaged: 0 });
  expect(laptop.storage.items).toEqual(merged);
});

test('an old export does not replace a later copy of a game', async () => {
  const { table, progress } = await player(0);
  const file = progress.export();
  fill(table.session, 1);
  progress.import(file);
  expect(table.session.attempt.played).toBe(5);
});

test('a file saved again by an editor reads the same', async () => {
  const file = (await player(0)).progress.export();
  const { progress } = testDevice().tab();
  progress.import(`\uFEFF${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}\r\n`);
  expect(progress.export()).toBe(file);
});

test('damaged entries are counted, and the rest come in', async () => {
  const file = JSON.parse((await player(0)).progress.export());
  file.takuzu.games[0].played = 999;
  file.takuzu.dailies['2026-13-01'] = [true, 1, 1];
  expect(testDevice().tab().progress.import(JSON.stringify(file))).toEqual({ added: 4, damaged: 2 });
});

test.each([
  ['nothing', '', 'BAD_TEXT', /not JSON/],
  ['other JSON', '{"a":1}', 'BAD_TEXT', /other data/],
  ['half a file', '{"format":"puzzles-progress","version":1}', 'BAD_TEXT', /takuzu is missing/],
  ['deep nesting', '['.repeat(1e6), 'BAD_TEXT', /nested/],
  ['a later version', '{"format":"puzzles-progress","version":3}', 'NEWER_VERSION', /later release/],
  ['too much', ' '.repeat(MAX_IMPORT_LENGTH + 1), 'TOO_LARGE', /10 MB/],
])('%s is refused', (_, text, code, message) => {
  const { storage, tab } = testDevice();
  expect(() => tab().progress.import(text)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
  expect(storage.items.size).toBe(0);
});

test('an export with any value swapped is refused, or gives records that open', async () => {
  const file = (await player(0)).progress.export();
  const values = [...file.matchAll(/"[^"]*"|\d+|null|true|false/g)];
  const other = fc.oneof(fc.json(), fc.nat().map(String), fc.constantFrom('"__proto__"', '1e400', '-1'));
  fc.assert(
    fc.property(fc.constantFrom(...values), other, (found, value) => {
      const { tab } = testDevice();
      try {
        tab().progress.import(file.slice(0, found.index) + value + file.slice(found.index + found[0].length));
      } catch (error) {
        expect(error).toBeInstanceOf(PuzzleError);
      }
      const { progress } = tab();
      progress.export();
      expect(progress.troubles).toEqual([]);
    }),
  );
});

/** Two browsers, each with a tab, and a way to take a file from one to the other. */
function twoDevices() {
  const [a, b] = [0, 1000].map((seed) => {
    const device = testDevice({ seed });
    return { ...device, ...device.tab() };
  });
  return { a, b, send: (from, to) => to.progress.import(from.progress.export()) };
}

async function resumed(device) {
  const { table } = device.tab();
  await table.resume();
  return table;
}

describe('a game that has gone further here stays, though it was opened later there', () => {
  test.each([
    ['with 50 more moves', 50],
    ['solved', Infinity],
  ])('%s', async (_, moves) => {
    const { a, b, send } = twoDevices();
    await a.table.openDaily();
    fill(a.table.session, 5);
    send(a, b);
    await b.table.openDaily();
    fill(b.table.session, moves);
    const { attempt } = b.table.session;
    a.time.pass(3_600_000);
    await a.table.openDaily();
    expect(send(a, b)).toEqual({ added: 0, damaged: 0 });
    expect([b.table.session.attempt, b.table.hasOtherAttempt]).toEqual([attempt, false]);
    send(b, a);
    expect([a.table.session.attempt, a.table.hasOtherAttempt]).toEqual([attempt, false]);
  });
});

test('of a game played differently on two devices both are kept, and the further one is on the board', async () => {
  const { a, b, send } = twoDevices();
  await Promise.all([a.table.openDaily(), b.table.openDaily()]);
  fill(b.table.session, 20);
  a.time.pass(1000);
  a.table.session.select(a.table.session.board.grid.lastIndexOf(null));
  a.table.session.enter(1);
  const [short, long] = [a, b].map(({ table }) => table.session.attempt);
  const file = b.progress.export();
  expect(a.progress.import(file)).toEqual({ added: 1, damaged: 0, diverged: 1 });
  send(a, b);
  expect([a.table.session.attempt, b.table.session.attempt]).toEqual([long, long]);
  await a.table.switchAttempt();
  expect(a.progress.import(file)).toEqual({ added: 0, damaged: 0 });
  expect((await reopenedDaily(a)).attempt).toEqual(short);
});

async function reopenedDaily(device) {
  const { table } = device.tab();
  await table.openDaily();
  return table.session;
}

describe.each([
  ['an unplayed', 0],
  ['a solved', Infinity],
])('%s board does not take the place of a started game of its size', (_, moves) => {
  test.each(['there', 'here'])('when it was opened later, %s', async (where) => {
    const { a, b, send } = twoDevices();
    await a.table.resume();
    fill(a.table.session, 3);
    b.time.pass(60_000);
    await b.table.resume();
    fill(b.table.session, moves);
    const [from, to] = where === 'there' ? [b, a] : [a, b];
    send(from, to);
    const table = await resumed(to);
    expect(table.session.board).toEqual(a.table.session.board);
    await table.newPuzzle();
    send(from, to);
    expect((await resumed(to)).session.code).toBe(table.session.code);
  });
});

test('an own game stays the player’s own after it was played on through its link', async () => {
  const { a, b, send } = twoDevices();
  await a.table.resume();
  fill(a.table.session, 1);
  await b.table.openShared(a.table.session.code);
  fill(b.table.session, 4);
  send(b, a);
  expect((await resumed(a)).session.board).toEqual(b.table.session.board);
});

async function playDailies({ table, dealer }, first, count, moves) {
  dealer.daily = async () => TAKUZU;
  for (let day = first; day < first + count; day++) {
    await table.openDaily(addDays('2026-01-01', day));
    fill(table.session, moves);
  }
}

test('35 started games on each of two devices are 70, also after the next game is opened', async () => {
  const { a, b, send } = twoDevices();
  await playDailies(a, 0, 35, 1);
  await playDailies(b, 35, 35, 1);
  expect(send(a, b)).toEqual({ added: 35, damaged: 0 });
  const table = await resumed(b);
  expect(table.progress.games('takuzu').filter(({ saved }) => saved.played === 1)).toHaveLength(70);
});

test('old solved boards that are not kept are not counted as added', async () => {
  const { a, b, send } = twoDevices();
  await playDailies(a, 0, 35, Infinity);
  b.time.pass(60_000);
  await playDailies(b, 35, 35, Infinity);
  // 35 dailies' results, the earlier solve of their one puzzle, and the 5 boards that there is room for.
  expect([send(a, b).added, b.progress.games('takuzu').length]).toEqual([35 + 1 + 5, 40]);
  expect(send(a, b).added).toBe(0);
});

test('what full storage refuses is reported as unsaved, every time, and as added once there is room', async () => {
  const file = (await player(0)).progress.export();
  const { storage, tab } = testDevice();
  const { progress } = tab();
  storage.full = true;
  const refused = { added: 0, damaged: 0, unsaved: 5 };
  expect([progress.import(file), progress.import(file)]).toEqual([refused, refused]);
  storage.full = false;
  expect(progress.import(file)).toEqual({ added: 5, damaged: 0 });
  expect(tab().progress.export()).toBe(progress.export());
});

test('a file with too many attempts at one puzzle is refused before anything is changed', async () => {
  const file = JSON.parse((await player(0)).progress.export());
  file.takuzu.games = Array(201).fill(file.takuzu.games[0]);
  const { progress } = testDevice().tab();
  expect(() => progress.import(JSON.stringify(file))).toThrow(/at most 200 attempts/);
  expect(progress.statistics('takuzu')).toEqual([]);
});

test.each([
  ['a hint', (session) => session.countHint('pair'), { hints: 1 }],
  ['a checkpoint', (session) => session.setCheckpoint(), { checkpoint: expect.any(Array) }],
])('%s is not lost to a copy that has gone on without it', async (_, act, gain) => {
  const { a, b, send } = twoDevices();
  await Promise.all([a.table.openDaily(), b.table.openDaily()]);
  fill(a.table.session, 3);
  fill(b.table.session, 4);
  act(a.table.session);
  expect(send(b, a).diverged).toBe(1);
  const [{ saved, others }] = a.progress.games('takuzu');
  expect([saved, others[0].saved]).toMatchObject([{ played: 4 }, { played: 3, ...gain }]);
});

test('a record is not lost to an earlier solve of the same puzzle with a hint', async () => {
  const { a, b, send } = twoDevices();
  await Promise.all([a.table.openDaily(), b.table.openDaily()]);
  a.table.session.countHint('pair');
  fill(a.table.session);
  b.time.pass(4000);
  fill(b.table.session);
  send(a, b);
  expect(b.progress.statistics('takuzu')).toMatchObject([{ solved: 1, best: 4000 }]);
});

// A tab on the first release beside this one. Its writes are imitated in plain JSON, so that these tests need no git
// history. `tests/browser/update.spec.ts` runs that release itself.
import { encode } from '@puzzles/games';
import { expect, test } from 'vitest';
import { encodePosition } from '../position-code';
import { fill, put, SUGURU, TAKUZU } from '../testing/deals';
import { testDevice } from '../testing/device';
import { puzzleId } from './saved-game';

const CODE = encode(SUGURU.puzzle);
const OLD_KEY = `puzzles:game:suguru:${puzzleId(CODE)}`;
const OLD_FIELDS = ['version', 'code', 'solution', 'level', 'origin', 'date', 'savedAt', 'moves', 'played'];
OLD_FIELDS.push('checkpoint', 'milliseconds', 'paused', 'hints', 'hinted');

/** Right entries in B1, C1 and D1. */
const [B1, C1, D1] = [[[1, 1, 0]], [[2, 2, 0]], [[3, 1, 0]]];

/** Saves the game as the first release does: whole, and with only the fields that it knows. */
function saveInOldTab({ storage, time }, change, key = OLD_KEY) {
  time.pass(1000);
  const stored = JSON.parse(storage.items.get(key));
  const known = Object.fromEntries(OLD_FIELDS.map((name) => [name, stored[name]]));
  const moves = change(known.moves);
  const later = { savedAt: time.date().getTime(), milliseconds: known.milliseconds + 1000 };
  storage.items.set(key, JSON.stringify({ ...known, ...later, moves, played: moves.length }));
}

/** A device on which the first release has played B1, in a shared puzzle or in today's daily. */
function begunInOldTab(date = null) {
  const device = testDevice();
  const game = {
    ...{ version: 1, code: CODE, solution: SUGURU.solution.join(''), level: SUGURU.level, date, savedAt: 1 },
    ...{ origin: date ? 'daily' : 'shared', moves: [B1], played: 1, checkpoint: null, milliseconds: 0 },
    ...{ paused: false, hints: 0, hinted: [] },
  };
  device.storage.items.set(date ? `puzzles:game:suguru:daily-${date}` : OLD_KEY, JSON.stringify(game));
  return device;
}

/** Every attempt at the Suguru played last, as a new tab finds them. */
function attemptsOn(device) {
  const { progress } = device.tab();
  const [game] = progress.games('suguru');
  expect(progress.troubles).toEqual([]);
  return [game, ...(game.others ?? [])].map(({ saved }) => saved);
}

/** The same, after this release has added an attempt from a link, with a mistake shown and the notes switched on. */
async function withEveryNewField() {
  const device = begunInOldTab();
  const { table } = device.tab('suguru');
  await table.openPosition(CODE, encodePosition(SUGURU.puzzle, { grid: SUGURU.puzzle.givens.with(2, 2) }));
  put(table.session, 'B2', 1);
  table.session.check();
  table.session.toggleNotes();
  table.close();
  return device;
}

test('the old tab can follow a game that it knows, and its next move loses no field and no attempt', async () => {
  const device = await withEveryNewField();
  const [before, other] = attemptsOn(device);
  expect(before).toMatchObject({ mistakesShown: [[6, 1]], notesMode: true, priority: 1 });
  expect([typeof before.fromPosition, other.moves]).toEqual(['string', [B1]]);

  saveInOldTab(device, (moves) => [...moves, D1]);
  const later = { savedAt: device.time.date().getTime(), milliseconds: 1000 };
  expect(attemptsOn(device)).toEqual([
    { ...before, ...later, moves: [C1, [[6, 1, 0]], D1], played: 3 },
    other,
  ]);
});

test('other moves in the old tab go on the board, as another attempt, and stay after the next save', async () => {
  const device = await withEveryNewField();
  const before = attemptsOn(device);
  saveInOldTab(device, () => [D1]);
  const { table } = device.tab('suguru');
  await table.openShared(CODE);
  table.close();
  device.storage.items.delete(OLD_KEY);
  const [first, ...others] = attemptsOn(device);
  expect([first.moves, others]).toEqual([[D1], before]);
});

test('an old tab that saves a position from long ago takes no move away', async () => {
  const device = await withEveryNewField();
  const [before] = attemptsOn(device);
  saveInOldTab(device, () => [B1]);
  expect(attemptsOn(device).map(({ moves }) => moves)).toContainEqual(before.moves);
  saveInOldTab(device, () => []);
  expect(attemptsOn(device).map(({ moves }) => moves)).toEqual([before.moves, [B1]]);
});

test('a daily is still on time after midnight when the old tab has saved it', async () => {
  const device = begunInOldTab('2026-12-25');
  const { table, progress } = device.tab('suguru');
  await table.openDaily();
  fill(table.session, 1);
  table.close();
  saveInOldTab(device, (moves) => [...moves, D1], 'puzzles:game:suguru:daily-2026-12-25');
  device.time.pass(12.5 * 3_600_000);
  const after = device.tab('suguru').table;
  await after.openDaily('2026-12-25');
  fill(after.session);
  expect([progress.today, progress.streak('suguru')]).toEqual(['2026-12-26', { current: 1, best: 1 }]);
});

test('the old tab’s removal of games costs none that this release has saved', async () => {
  const device = await withEveryNewField();
  const { table, progress } = device.tab();
  await table.resume();
  fill(table.session);
  const exported = progress.export();
  const oldKeys = [...device.storage.items.keys()].filter((key) => key.startsWith('puzzles:game:'));
  expect(oldKeys).toEqual([OLD_KEY]);
  device.storage.items.delete(OLD_KEY);
  expect(device.tab().progress.export()).toBe(exported);
});

test('an open game keeps the old tab’s moves when that tab removes its record', async () => {
  const device = begunInOldTab();
  const { table, progress } = device.tab('suguru');
  await table.openShared(CODE);
  saveInOldTab(device, (moves) => [...moves, C1]);
  progress.refresh();
  device.storage.items.delete(OLD_KEY);
  progress.refresh();
  expect(table.session.attempt.moves).toEqual([B1, C1]);
});

test('a game that the player removes is gone under both of its names', async () => {
  const { tab, storage } = await withEveryNewField();
  const { progress } = tab();
  progress.removeGame(progress.games('suguru')[0]);
  expect([...storage.items]).toEqual([]);
});

test('a damaged record of the old tab is set aside, and the game goes on', async () => {
  const { tab, storage } = await withEveryNewField();
  storage.items.set(OLD_KEY, '{"version":1,"co');
  const { progress } = tab();
  expect([progress.games('suguru')[0].saved.played, progress.troubles]).toEqual([2, ['damaged']]);
  const aside = [...storage.items].filter(([key]) => key.startsWith('puzzles:aside:'));
  expect(aside.map(([, text]) => text)).toEqual(['{"version":1,"co']);
});

test('the better of two solves stays when the old tab puts its earlier one back', async () => {
  const [laptop, phone] = [testDevice(), testDevice()];
  const earlier = { [puzzleId(encode(TAKUZU.puzzle))]: [6, 6, 'easy', 90_000, 0, Date.UTC(2026, 11, 20)] };
  const oldTabWrites = () =>
    laptop.storage.items.set(
      'puzzles:solves:takuzu:2026-12',
      JSON.stringify({ version: 1, entries: earlier }),
    );
  oldTabWrites();
  const { table, progress } = phone.tab();
  await table.openShared(TAKUZU.puzzle);
  phone.time.pass(30_000);
  fill(table.session);
  laptop.tab().progress.import(progress.export());
  oldTabWrites();
  expect(laptop.tab().progress.statistics('takuzu')).toMatchObject([{ solved: 1, best: 30_000 }]);
});

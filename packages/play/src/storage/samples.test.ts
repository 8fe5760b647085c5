// The samples are what released versions really stored. Add new ones; never change or remove one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { digitsOf } from '../board';
import { decodeEither } from '../games';
import { Progress } from '../progress';
import { Session } from '../session';
import { SUGURU, TAKUZU } from '../testing/deals';
import { testDevice, testStorage, testTime } from '../testing/device';

const sample = (folder, name) =>
  readFileSync(new URL(`../../samples/${folder}/${name}`, import.meta.url), 'utf8');
const CODES = { takuzu: 'T1DeWN4YNAlN6Snx', suguru: 'S1KBkI0KNAw8OC1tZzwCX' };

function fromStorage(folder = 'v1') {
  const records = Object.entries(JSON.parse(sample(folder, 'storage.json')));
  const texts = records.map(([key, record]) => [key, JSON.stringify(record)]);
  return testDevice({ storage: testStorage(Object.fromEntries(texts)) });
}

function fromExport(folder = 'v1', added = 8) {
  const device = testDevice();
  expect(device.tab().progress.import(sample(folder, 'export.json'))).toEqual({ added, damaged: 0 });
  return device;
}

describe.each([
  ['storage', fromStorage],
  ['an export', fromExport],
])('%s of version 1 opens with', (_, open) => {
  test('its results', () => {
    const { progress } = open().tab();
    expect([progress.statistics('takuzu'), progress.statistics('suguru')]).toEqual([
      [{ width: 6, height: 6, level: 'easy', solved: 1, best: 61_000, mean: 61_000 }],
      [{ width: 8, height: 8, level: 'hard', solved: 1, best: null, mean: 300_000 }],
    ]);
    expect([...progress.dailies('suguru')]).toEqual([
      ['2026-12-25', { onTime: true, milliseconds: 300_000 }],
    ]);
    expect([...progress.lessons('takuzu')]).toEqual([['pair', 1]]);
    expect(progress.troubles).toEqual([]);
  });

  test('its own game and its daily', async () => {
    const device = open();
    const [own, daily] = [device.tab('takuzu').table, device.tab('suguru').table];
    await own.resume();
    await daily.openDaily('2026-12-25');
    expect([own.session.code, own.session.solved]).toEqual(['T1HA2IG9ke9VhV8G', true]);
    expect([daily.session.attempt.hinted, daily.session.solved]).toEqual([['pointing'], true]);
  });

  test('a stroke, and a move to redo', async () => {
    const { table } = open().tab('takuzu');
    await table.openShared(CODES.takuzu);
    expect(table.session.board.grid.slice(0, 3)).toEqual([1, 1, null]);
    table.session.redo();
    expect(table.session.board.grid.slice(0, 3)).toEqual([1, 1, 0]);
  });

  test('notes, a checkpoint, hints and a paused clock', async () => {
    const { table } = open().tab('suguru');
    await table.openShared(CODES.suguru);
    const { session } = table;
    expect(session.attempt).toMatchObject({ paused: true, milliseconds: 42_000, hints: 1 });
    expect([session.board.grid[1], digitsOf(session.board.notes[7])]).toEqual([1, [3]]);
    session.setPaused(false);
    session.backToCheckpoint();
    expect(session.board.grid).toEqual(SUGURU.puzzle.givens.with(6, 4));
  });
});

test('settings of version 1 open, the site’s and an embedded board’s', () => {
  const { storage, tab } = fromStorage();
  expect(tab().progress.settings).toMatchObject({
    theme: 'dark',
    locale: 'pt-PT',
    symbols: 'letters',
    counters: true,
    markBrokenRules: false,
    markWrongDigits: false,
    skipNudge: true,
    focusCellSize: 52,
  });
  const embedded = new Progress({ storage: () => storage, namespace: 'weekend' });
  expect(embedded.settings).toMatchObject({ counters: true, symbols: 'shapes' });
});

test.each([
  [CODES.takuzu, TAKUZU, 912_282],
  [CODES.suguru, SUGURU, 595_244],
])('the code %s holds its puzzle and number', (code, deal, number) => {
  expect([decodeEither(code), new Session(deal).number]).toEqual([deal.puzzle, number]);
});

describe.each([
  ['storage', () => fromStorage('attempts-v1')],
  ['export', () => fromExport('attempts-v1', 8)],
])('the %s with attempts opens with', (_, open) => {
  test('both attempts at a puzzle, and their mistakes and notes', async () => {
    const { table, progress } = open().tab('suguru');
    await table.openShared(CODES.suguru);
    const { attempt, board } = table.session;
    expect(attempt).toMatchObject({ played: 3, hints: 1, mistakesShown: [[6, 1]], notesMode: true });
    expect([digitsOf(board.notes[7]), table.isFromPosition]).toEqual([[3], true]);
    await table.switchAttempt();
    expect([table.session.attempt.moves, table.isFromPosition]).toEqual([[[[1, 1, 0]]], false]);
    expect(progress.troubles).toEqual([]);
  });

  test('its Master game, its Master result and its game with signs', async () => {
    const { table, progress } = open().tab();
    await table.resume();
    expect([table.session.code, table.session.attempt.played, table.choice.master]).toEqual([
      'T1PnaZzWHGrhg0CU',
      1,
      true,
    ]);
    expect(progress.statistics('takuzu')).toEqual([
      { width: 6, height: 6, level: null, solved: 1, best: 860, mean: 860 },
    ]);
    await table.openShared('T22DAPwuG1fgaGed6Rqya3A0jNF');
    expect([table.session.puzzle.signs.length, table.session.attempt.moves]).toEqual([7, [[[6, 0, 0]]]]);
  });

  test('a daily that is still on time just after midnight', async () => {
    const { table, progress } = testDevice({ ...open(), time: testTime('2026-12-29T00:30:00') }).tab();
    await table.openDaily('2026-12-28');
    table.session.setPosition({ grid: table.session.solution });
    expect(progress.streak('takuzu')).toEqual({ current: 1, best: 1 });
  });
});

test('the storage with attempts opens with its settings, and its imported game first in line', () => {
  const { progress } = fromStorage('attempts-v1').tab();
  expect(progress.settings).toMatchObject({ markClashes: true, digitFirst: true, hideClock: true });
  expect(progress.games('suguru').map(({ saved }) => saved.code)).toEqual([
    'S1Iguh2dJY0IZohTw61L11Hf8xMgg',
    CODES.suguru,
  ]);
});

import { readFileSync } from 'node:fs';
import { daily, generate, rate } from '@puzzles/games';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { testStorage } from '../../../play/src/testing/device';
import { Engine } from '../engine/engine';
import { readSetup } from './attributes';
import { ElementGame } from './element-game';

const TODAY = '2027-01-06';
const GAZETTE = { daily: '', series: 'gazette', width: '4', height: '5', stars: '2' };

let storage;
let stops;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'], now: new Date(`${TODAY}T12:00`) });
  storage = testStorage();
  stops = [];
  vi.stubGlobal('localStorage', storage);
  for (const name of ['window', 'document']) vi.stubGlobal(name, new EventTarget());
});

afterEach(() => {
  for (const stop of stops) stop();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function open(attributes, game = 'suguru') {
  const setup = readSetup({ getAttribute: (name) => attributes[name] ?? null }, game, null);
  const engine = new Engine(null);
  const page = new AbortController();
  stops.push(
    () => page.abort(),
    () => engine.close(),
  );
  const { table, opened } = new ElementGame(game, setup).open(engine, page.signal);
  await opened;
  return table;
}

const solve = ({ session }) => session.setPosition({ grid: session.solution });
const streakOf = async (attributes) => (await open(attributes)).progress.streak('suguru').current;

test.each([
  ['suguru', { width: '9', height: '11', stars: '4' }, { width: 9, height: 11, stars: 4 }],
  [
    'suguru',
    { size: '6', level: 'hard', 'larger-regions': '' },
    { size: 6, level: 'hard', largerRegions: true },
  ],
  ['suguru', { size: '6', height: '5', stars: '1, 1, 3, 1, 1, 1, 1' }, { width: 6, height: 5, stars: 3 }],
  ['suguru', { size: '6', level: 'master' }, { size: 6, stars: 7 }],
  ['suguru', { seed: '1' }, {}],
  [
    'takuzu',
    { size: '6', signs: '', symmetry: 'rotate', 'larger-regions': '' },
    { size: 6, signs: true, symmetry: 'rotate' },
  ],
  [
    'takuzu',
    { width: '4', height: '11', 'repeat-lines': '' },
    { width: 4, height: 11, distinctLines: false },
  ],
  ['takuzu', { size: '6', signs: '', 'repeat-lines': '' }, { size: 6, signs: true }],
  ['takuzu', { size: '6', 'repeat-lines': 'false' }, { size: 6 }],
])('a %s series with %o has the puzzle that daily gives', async (game, attributes, options) => {
  const { session } = await open({ daily: '', series: 'gazette', ...attributes }, game);
  expect(session.puzzle).toEqual(daily(game, TODAY, { series: 'gazette', ...options }).puzzle);
});

test('a series keeps its streak with no key, apart from every other daily', async () => {
  solve(await open(GAZETTE));
  expect(await streakOf({ ...GAZETTE, series: 'Gazette', size: '9' })).toBe(1);
  for (const other of [
    { series: 'post' },
    { stars: '1' },
    { width: '5' },
    { 'storage-key': 'k' },
    { series: '' },
  ])
    expect(await streakOf({ ...GAZETTE, ...other })).toBe(0);
});

test('with a key, a series keeps its streak when its options change, and each puzzle keeps its game', async () => {
  const before = { ...GAZETTE, 'storage-key': 'k' };
  const after = { ...before, width: '5', stars: '1' };
  solve(await open(before));
  const changed = await open(after);
  expect([changed.session.puzzle.width, changed.session.attempt.played]).toEqual([5, 0]);
  expect(changed.progress.streak('suguru').current).toBe(1);
  expect((await open(before)).session.solved).toBe(true);
  expect(storage.getItem('puzzles:embed:k/series=gazette:dailies:suguru:2027-01')).toContain(TODAY);
  vi.setSystemTime(new Date('2027-01-07T12:00'));
  solve(await open(after));
  expect(await streakOf(after)).toBe(2);
  for (const other of [{ series: 'post' }, { 'storage-key': 'other' }])
    expect(await streakOf({ ...after, ...other })).toBe(0);
});

test('lines may repeat in every puzzle that the reader chooses, and those games are kept apart', async () => {
  const attributes = { size: '6', level: 'easy', 'storage-key': 'k' };
  const table = await open({ ...attributes, 'repeat-lines': '' }, 'takuzu');
  expect(storage.key(0)).toMatch(/^puzzles:embed:k\/6\/easy\/repeat\/:attempts:takuzu:/);
  await table.choose({ size: 8 });
  expect(table.session.puzzle).toMatchObject({ width: 8, distinctLines: false });
  expect((await open(attributes, 'takuzu')).session.puzzle.distinctLines).toBe(true);
});

test.each([
  ['an empty key', { ...GAZETTE, 'storage-key': '' }],
  ['a preview', { ...GAZETTE, daily: '2027-01-07', 'storage-key': 'k' }],
  ['the site’s daily', { daily: '' }],
])('nothing is stored for %s', async (_, attributes) => {
  solve(await open(attributes));
  expect(storage.length).toBe(0);
});

test('only a series can be previewed, and only by its attribute', async () => {
  const preview = await open({ ...GAZETTE, daily: '2027-01-07' });
  expect(preview.session.puzzle).toEqual(
    daily('suguru', '2027-01-07', { series: 'gazette', width: 4, height: 5, stars: 2 }).puzzle,
  );
  solve(preview);
  expect(preview.progress.streak('suguru').current).toBe(0);
  expect((await open({ daily: '2027-01-07' })).error.message).toContain('still to come');
  const reader = await open(GAZETTE);
  await reader.openDaily('2027-01-07');
  expect(reader.error.message).toContain('still to come');
});

test('at midnight a series moves on, unless the reader has chosen an earlier day', async () => {
  const [current, earlier] = [await open(GAZETTE), await open(GAZETTE)];
  await earlier.openDaily('2027-01-02');
  vi.setSystemTime(new Date('2027-01-07T00:00'));
  document.dispatchEvent(new Event('visibilitychange'));
  expect([current.busy, earlier.busy]).toEqual([true, false]);
  await vi.waitFor(() => expect(current.date).toBe('2027-01-07'));
});

test('a new puzzle keeps the shape and the stars, and a reload keeps that puzzle', async () => {
  const attributes = { width: '5', height: '9', stars: '3', seed: 'a', 'storage-key': 'k' };
  const table = await open(attributes);
  const first = table.session.puzzle;
  expect(first).toEqual(generate({ game: 'suguru', width: 5, height: 9, stars: 3, seed: 'a' }).puzzle);
  await table.newPuzzle();
  const { puzzle } = table.session;
  expect(puzzle).not.toEqual(first);
  expect([puzzle.width, puzzle.height, rate(puzzle).stars]).toEqual([5, 9, 3]);
  expect((await open(attributes)).session.puzzle).toEqual(puzzle);
  expect((await open({ ...attributes, width: '9', height: '5' })).session.puzzle.width).toBe(9);
});

test('the symmetry holds for another size and level', async () => {
  const table = await open({ size: '5', level: 'easy', symmetry: 'rotate' });
  await table.choose({ size: 6, level: 'medium' });
  const given = table.session.puzzle.givens.map((value) => value !== null);
  expect([given.length, table.session.level]).toEqual([36, 'medium']);
  expect(given).toEqual(given.toReversed());
});

test('generated games stay under the names of the first release', async () => {
  await open({ size: '5', level: 'easy', 'larger-regions': '', seed: 'a', 'storage-key': 'k', width: '400' });
  expect(storage.key(0)).toMatch(/^puzzles:embed:k\/5\/easy\/larger\/a:attempts:suguru:/);
});

function storeSample(folder) {
  const sample = readFileSync(
    new URL(`../../../play/samples/${folder}/storage.json`, import.meta.url),
    'utf8',
  );
  for (const [key, record] of Object.entries(JSON.parse(sample)))
    storage.setItem(key, JSON.stringify(record));
}

test('the stored sample of a Master game, and of a series with a key, opens', async () => {
  storeSample('attempts-v1');
  const { session } = await open({ size: '6', level: 'master', seed: '7', 'storage-key': 'paper' }, 'takuzu');
  expect([session.code, session.attempt.moves]).toEqual(['T1CYdNjtEVzdecMA', [[[0, 1, 0]]]]);
  const { progress } = await open({ ...GAZETTE, stars: '1', 'storage-key': 'paper' });
  expect([...progress.dailies('suguru')]).toEqual([['2026-12-28', { onTime: true, milliseconds: 601 }]]);
});

test('the stored sample opens with its streak and its moves', async () => {
  storeSample('series-v1');
  const tables = [
    await open(GAZETTE),
    await open(
      {
        daily: '',
        series: 'The Post: 100%',
        size: '6',
        stars: '1,1,2,2,3,3,1',
        signs: '',
        'storage-key': 'k',
      },
      'takuzu',
    ),
    await open({ width: '5', height: '4', level: 'easy', symmetry: 'mirror', 'storage-key': 'k' }),
  ];
  expect(tables.map(({ session, progress }) => [session.attempt.played, progress.troubles])).toEqual(
    Array(3).fill([1, []]),
  );
  expect(tables[0].progress.streak('suguru')).toEqual({ current: 1, best: 1 });
  expect(tables[0].progress.statistics('suguru')).toMatchObject([{ width: 4, height: 5, solved: 1 }]);
});

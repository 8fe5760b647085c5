import { daily, generate } from '@puzzles/games';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { Progress } from './progress';
import { Session } from './session';
import { Table } from './table';
import { fill, SUGURU, TAKUZU } from './testing/deals';
import { testDevice } from './testing/device';

async function started(game = 'takuzu') {
  const device = testDevice();
  const { table, progress } = device.tab(game);
  await table.resume();
  fill(table.session, 3);
  device.time.pass(5000);
  const { code, board, attempt } = table.session;
  return { device, table, progress, game: { code, board, attempt } };
}

const shown = ({ session: { code, board, attempt } }) => ({ code, board, attempt });

test('a reload brings back the board, its history and its time', async () => {
  const { device, table, game } = await started();
  table.close();
  const reloaded = device.tab().table;
  await reloaded.resume();
  expect(shown(reloaded)).toEqual(game);
  expect(game.attempt).toMatchObject({ played: 3, milliseconds: 5000 });
});

test('each size keeps its own board', async () => {
  const { table, game } = await started();
  await table.choose({ size: 8 });
  expect([table.session.puzzle.width, table.canTakeBack]).toEqual([8, false]);
  await table.choose({ size: 6 });
  expect(shown(table)).toEqual(game);
});

test('another level or larger regions give a puzzle of that kind', async () => {
  const { table } = await started('suguru');
  await table.choose({ level: 'hard' });
  await table.choose({ largerRegions: true });
  expect(table.choice).toEqual({ size: 6, level: 'hard', largerRegions: true });
});

test('a replaced game can be taken back, even after several new puzzles', async () => {
  const { table, game } = await started();
  await table.newPuzzle();
  await table.newPuzzle();
  expect(table.session.code).not.toBe(game.code);
  await table.takeBack();
  expect([shown(table), table.canTakeBack]).toEqual([game, false]);
});

test('the next puzzle is made before it is asked for', async () => {
  const { device, table } = await started();
  const expected = await testDevice({ seed: 1 }).dealer.generate('takuzu', table.choice);
  expect(device.dealer.made).toHaveLength(2);
  await table.newPuzzle();
  expect(table.session.puzzle).toEqual(expected.puzzle);
});

test('the next puzzle is begun when the dealer is idle, unless the table has closed by then', async () => {
  const { dealer, tab } = testDevice();
  const waiting = [];
  dealer.whenIdle = (work) => waiting.push(work);
  const { table } = tab();
  await table.resume();
  expect(dealer.made).toHaveLength(1);
  waiting.pop()();
  expect(dealer.made).toHaveLength(2);
  await table.newPuzzle();
  table.close();
  waiting.pop()();
  expect(dealer.made).toHaveLength(2);
});

test.each([
  ['a daily', (table) => table.openDaily()],
  ['a friend’s puzzle of the same size', (table) => table.openShared(TAKUZU.puzzle)],
])('the player’s own game can be resumed after %s', async (_, open) => {
  const { table, game } = await started();
  await open(table);
  fill(table.session, 2);
  await table.resume();
  expect(shown(table)).toEqual(game);
  await open(table);
  expect(table.session.attempt.played).toBe(2);
});

test.each([
  ['a cut code', (table) => table.openShared(new Session(TAKUZU).code.slice(0, -2)), 'BAD_CODE'],
  ['the other game’s code', (table) => table.openShared(new Session(SUGURU).code), 'BAD_CODE'],
  ['tomorrow’s daily', (table) => table.openDaily('2026-12-26'), 'BAD_OPTION'],
  ['a date that does not exist', (table) => table.openDaily('2026-02-30'), 'BAD_OPTION'],
])('%s is an error that leaves the player’s game alone', async (_, open, code) => {
  const { table, game } = await started();
  await open(table);
  expect([table.error.code, table.session]).toEqual([code, null]);
  await table.resume();
  expect([shown(table), table.error]).toEqual([game, null]);
});

test('a failed dealer can be tried again', async () => {
  const device = testDevice();
  const { generate } = device.dealer;
  device.dealer.generate = () => Promise.reject(new Error('No worker.'));
  const { table } = device.tab();
  await table.resume();
  expect(table.error.message).toBe('No worker.');
  device.dealer.generate = generate;
  await table.retry();
  expect([table.error, table.session.puzzle.width]).toEqual([null, 6]);
});

test('of two requests the later one wins', async () => {
  const { table } = await started();
  await Promise.all([table.choose({ size: 10 }), table.choose({ size: 6 })]);
  expect(table.session.puzzle.width).toBe(6);
});

test('a table is busy until the puzzle asked for comes, and not for one that is ready', async () => {
  const { table } = await started();
  const heard = [];
  table.subscribe(() => heard.push([table.busy, table.session.puzzle.width]));
  await table.choose({ size: 8 });
  await new Promise((later) => setTimeout(later));
  await table.newPuzzle();
  expect(heard).toEqual([
    [true, 6],
    [false, 8],
    [false, 8],
  ]);
});

test('choices made while a puzzle is awaited add up', async () => {
  const { table } = await started();
  await Promise.all([table.choose({ size: 8 }), table.choose({ level: 'hard' }), table.newPuzzle()]);
  expect([table.session.puzzle.width, table.session.level]).toEqual([8, 'hard']);
});

test('a game begun while its replacement is awaited can be taken back', async () => {
  const { table } = testDevice().tab();
  await table.resume();
  const replacing = table.choose({ level: 'hard' });
  fill(table.session, 1);
  const game = shown(table);
  await replacing;
  await table.takeBack();
  expect(shown(table)).toEqual(game);
});

test('two tabs on one game follow each other’s moves', async () => {
  const { device, table, progress } = await started();
  const other = device.tab().table;
  await other.resume();
  fill(other.session, 2);
  progress.refresh();
  expect(table.session.board).toEqual(other.session.board);
});

test('a stale tab that is closed does not undo the other’s moves', async () => {
  const { device, table } = await started();
  const other = device.tab();
  await other.table.resume();
  fill(other.table.session, 2);
  table.close();
  expect(other.progress.games('takuzu')[0].saved.played).toBe(5);
});

test('two tabs on different games of one size lose neither', async () => {
  const { device, table, progress } = await started();
  const other = device.tab().table;
  await other.newPuzzle();
  fill(other.session, 1);
  device.time.pass(1000);
  fill(table.session, 1);
  expect(progress.games('takuzu').map(({ saved }) => saved.played)).toEqual([4, 1]);
});

test('old games are removed, but never the latest own game of a size', async () => {
  const { table, progress, game } = await started();
  for (let day = 1; day <= 50; day++) {
    await table.openDaily(new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10));
    fill(table.session, 1);
  }
  expect(progress.games('takuzu')).toHaveLength(42);
  await table.resume();
  expect(shown(table)).toEqual(game);
});

test('a dealer’s wrong solution shows as an error, and the game that was open is kept', async () => {
  const { device, table, game } = await started();
  device.dealer.daily = async () => ({ ...TAKUZU, solution: TAKUZU.puzzle.givens });
  await table.openDaily();
  expect([table.session, table.error.code]).toEqual([null, 'BAD_PUZZLE']);
  await table.resume();
  expect(shown(table)).toEqual(game);
});

describe.each([TAKUZU, SUGURU])('a $puzzle.game table without a dealer', ({ puzzle, solution }) => {
  const { game } = puzzle;

  test('opens generated, daily and shared puzzles', async () => {
    const table = new Table(game);
    await table.resume({ size: 6, level: 'easy', seed: 1 });
    expect(table.session.puzzle).toEqual(generate({ game, size: 6, level: 'easy', seed: 1 }).puzzle);
    await table.choose({ size: 8 });
    expect(table.session.puzzle.width).toBe(8);
    await table.openDaily('2026-01-05');
    expect(table.session.puzzle).toEqual(daily(game, '2026-01-05').puzzle);
    await table.openShared(puzzle);
    expect(table.session.solution).toEqual(solution);
    await table.openShared({ ...puzzle, givens: puzzle.givens.map(() => null) });
    expect(table.error).toEqual(refusedAs('NOT_UNIQUE', 'more than one'));
    table.close();
  });

  test('saves to the progress that it is given, or else to its own', async () => {
    const progress = new Progress();
    for (const table of [new Table(game, { progress }), new Table(game)]) {
      await table.openShared(puzzle);
      fill(table.session);
      expect(table.progress.statistics(game)).toMatchObject([{ solved: 1 }]);
    }
    expect(progress.games(game)).toHaveLength(1);
  });
});

test('a Takuzu table ignores largerRegions', async () => {
  const table = new Table('takuzu');
  await table.resume({ size: 6, seed: 1, largerRegions: true });
  expect(table.session.puzzle).toEqual(generate({ game: 'takuzu', size: 6, seed: 1 }).puzzle);
  table.close();
});

test.each([
  [['sudoku'], 'sudoku'],
  [['takuzu', null], 'null'],
  [['takuzu', { progres: new Progress() }], 'progres'],
  [['takuzu', { progress: {} }], 'progress'],
  [['takuzu', { dealer: null }], 'dealer'],
])('bad arguments of a table are named, case %#', (args, cause) => {
  expect(() => new Table(...args)).toThrow(refusedAs('BAD_OPTION', cause));
});

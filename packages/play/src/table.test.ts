import { daily, generate } from '@puzzles/games';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { addDays } from './calendar';
import { choicesOf } from './games';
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

const day = (number) => addDays('2026-01-01', number);

test('a started game is never removed, however many follow it', async () => {
  const { device, table, progress, game } = await started();
  device.dealer.daily = async () => TAKUZU;
  for (let number = 0; number < 50; number++) {
    await table.openDaily(day(number));
    fill(table.session, 1);
  }
  expect(progress.games('takuzu')).toHaveLength(51);
  await table.resume();
  expect(shown(table)).toEqual(game);
});

test('of solved and unplayed boards the latest are kept, and neither sort pushes out the other', async () => {
  const { device, table, progress } = await started();
  device.dealer.daily = async () => TAKUZU;
  await table.openDaily();
  fill(table.session);
  device.dealer.daily = async () => generate({ game: 'takuzu', size: 4, seed: 1 });
  for (let number = 0; number < 45; number++) {
    await table.openDaily(day(number));
    await table.newPuzzle({ size: 6, level: 'easy', largerRegions: false });
    fill(table.session);
  }
  await table.newPuzzle();
  await table.newPuzzle();
  const counts = {};
  for (const { saved, solved } of progress.games('takuzu')) {
    const sort = `${saved.origin} ${solved ? 'solved' : saved.played}`;
    counts[sort] = (counts[sort] ?? 0) + 1;
  }
  expect(counts).toEqual({ 'own solved': 40, 'own 0': 1, 'own 3': 1, 'daily solved': 1, 'daily 0': 40 });
  expect(progress.statistics('takuzu').reduce((sum, { solved }) => sum + solved, 0)).toBe(46);
});

test('a removed game stays away when its table closes, and can be put back', async () => {
  const { device, table, progress, game } = await started();
  table.setVisible(false);
  table.setVisible(true);
  const putBack = progress.removeGame(progress.games('takuzu')[0]);
  table.close();
  expect(device.tab().progress.games('takuzu')).toEqual([]);
  putBack();
  const reloaded = device.tab().table;
  await reloaded.resume();
  expect(shown(reloaded)).toEqual(game);
});

describe('a started game outlasts a classic button of its size and another level', () => {
  test.each([
    ['its level', (table) => table.choose({ level: 'hard' })],
    ['its size', async (table) => (await table.choose({ size: 8 }), table.choose({ size: 6 }))],
  ])('and comes back with %s', async (_, comeBack) => {
    const { table } = testDevice().tab();
    await table.choose({ size: 6, level: 'hard' });
    fill(table.session, 3);
    const game = shown(table);
    for (const classic of choicesOf('takuzu').classics.slice(0, 2).reverse()) await table.choose(classic);
    expect(table.choice).toMatchObject({ size: 6, level: 'easy' });
    await comeBack(table);
    expect(shown(table)).toEqual(game);
  });
});

test('a game that New puzzle has replaced does not come back by itself', async () => {
  const { table } = await started();
  await table.newPuzzle();
  const { code } = table.session;
  await table.choose({ size: 8 });
  await table.choose({ size: 6 });
  expect(table.session.code).toBe(code);
});

test.each([
  ['started', 0],
  ['solved', Infinity],
])('the link of an earlier %s own game opens beside the current one', async (_, moves) => {
  const { device, table } = await started();
  fill(table.session, moves);
  const { code, board } = table.session;
  await table.newPuzzle();
  fill(table.session, 2);
  const current = shown(table);
  await table.openShared(code);
  expect([table.session.board, table.origin]).toEqual([board, 'shared']);
  fill(table.session, 1);
  const earlier = shown(table);
  const reloaded = device.tab().table;
  await reloaded.resume();
  expect(shown(reloaded)).toEqual(current);
  await reloaded.openShared(code);
  expect(shown(reloaded)).toEqual(earlier);
});

test('the link of the current own game opens it as that', async () => {
  const { table, game } = await started();
  await table.openShared(game.code);
  expect([shown(table), table.origin]).toEqual([game, 'own']);
});

describe('a solved puzzle that is restarted', () => {
  async function restarted() {
    const { device, table } = await started();
    fill(table.session);
    const solved = shown(table);
    table.session.restart();
    expect(table.session.attempt).toMatchObject({ moves: [], milliseconds: 0 });
    return { device, table, solved };
  }

  test('comes back with undo, and counts once', async () => {
    const { device, table, solved } = await restarted();
    expect(table.session.canUndo).toBe(true);
    table.session.undo();
    expect([shown(table), table.session.solved, table.hasOtherAttempt]).toEqual([solved, true, false]);
    const { progress } = device.tab();
    expect([progress.games('takuzu')[0].solved, progress.statistics('takuzu')[0].solved]).toEqual([true, 1]);
  });

  test('keeps its moves and time as another attempt, through new moves and a reload', async () => {
    const { device, table, solved } = await restarted();
    table.session.select(table.session.board.grid.lastIndexOf(null));
    table.session.enter(1);
    const second = shown(table);
    const reloaded = device.tab().table;
    await reloaded.resume();
    expect(shown(reloaded)).toEqual(second);
    await reloaded.switchAttempt();
    expect(shown(reloaded)).toEqual(solved);
    await reloaded.switchAttempt();
    expect(shown(reloaded)).toEqual(second);
  });
});

test('a dealer that leaves out the level gives a game that can be read back', async () => {
  const device = testDevice();
  device.dealer.generate = async () => ({ puzzle: TAKUZU.puzzle, solution: TAKUZU.solution });
  const { table } = device.tab();
  await table.resume();
  fill(table.session);
  const { progress } = device.tab();
  expect([progress.games('takuzu')[0].saved.level, progress.statistics('takuzu')[0].level]).toEqual([
    null,
    null,
  ]);
  expect(progress.troubles).toEqual([]);
});

test.each([
  ['a level that does not exist', (table) => table.openDaily(), 'level must be'],
  ['no choice', (table) => table.choose(null), 'A choice is an object'],
])('%s shows in error, and nothing is stored for it', async (_, open, cause) => {
  const { dealer, tab, storage } = testDevice();
  dealer.daily = async () => ({ ...TAKUZU, level: 'fiendish' });
  const { table } = tab();
  await open(table);
  expect([table.error, storage.length]).toEqual([refusedAs('BAD_OPTION', cause), 0]);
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

test('after a daily, a solved own game gives way to a new one of its kind, and a started one goes on', async () => {
  const { table } = testDevice().tab();
  await table.resume({ size: 8, level: 'medium' });
  expect(table.hasOwnGame).toBe(false);
  fill(table.session, 1);
  const { code } = table.session;
  await table.openDaily();
  expect(table.hasOwnGame).toBe(true);
  await table.resumeUnsolved();
  expect(table.session.code).toBe(code);
  fill(table.session);
  await table.openDaily();
  expect(table.hasOwnGame).toBe(false);
  await table.resumeUnsolved();
  expect([table.origin, table.session.solved]).toEqual(['own', false]);
  expect(table.choice).toMatchObject({ size: 8, level: 'medium' });
});

test('notes mode survives a reload, and is not stored while it is off', async () => {
  const { device, table } = await started('suguru');
  table.session.toggleNotes();
  const reloaded = device.tab('suguru').table;
  await reloaded.resume();
  expect(reloaded.session.notesMode).toBe(true);
  reloaded.session.toggleNotes();
  expect([...device.storage.items.values()].join()).not.toContain('notesMode');
});

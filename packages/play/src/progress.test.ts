import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { addDays } from './calendar';
import { Progress } from './progress';
import { Session } from './session';
import { Table } from './table';
import { fill, TAKUZU } from './testing/deals';
import { testDevice, testStorage, testTime } from './testing/device';

const DAY = 86_400_000;

async function solveNew({ table }, time, seconds, hinted = false) {
  await table.newPuzzle();
  if (hinted) table.session.countHint('pair');
  time.pass(seconds * 1000);
  fill(table.session);
  return table.session;
}

describe('statistics', () => {
  test('every solve counts for the mean, and only one without hints for the record', async () => {
    const { time, tab } = testDevice();
    const page = tab();
    const hinted = await solveNew(page, time, 10, true);
    expect(page.progress.statistics('takuzu')[0].best).toBe(null);
    const [best, slower] = [await solveNew(page, time, 20), await solveNew(page, time, 60)];
    expect(page.progress.statistics('takuzu')).toEqual([
      { width: 6, height: 6, level: 'easy', solved: 3, best: 20_000, mean: 30_000 },
    ]);
    expect([hinted, best, slower].map((game) => page.progress.holdsRecord(game))).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('a solve counts once, through a reload and a second, faster solve', async () => {
    const { time, tab } = testDevice();
    await solveNew(tab(), time, 30);
    const { table, progress } = tab();
    await table.resume();
    table.session.restart();
    time.pass(1000);
    fill(table.session);
    expect(progress.statistics('takuzu')).toMatchObject([{ solved: 1, best: 30_000 }]);
    expect(progress.holdsRecord(table.session)).toBe(false);
  });

  test('two tabs keep each other’s solves, even if one writes over the other', async () => {
    const { time, tab, storage } = testDevice();
    const [first, second] = [tab(), tab()];
    await solveNew(first, time, 10);
    // The second tab has not seen that write yet.
    storage.items.delete('puzzles:solves:takuzu:2026-12:plain');
    await solveNew(second, time, 20);
    first.progress.refresh();
    expect(tab().progress.statistics('takuzu')).toMatchObject([{ solved: 2 }]);
  });
});

test('a daily solved on its day builds the streak, and a late one does not repair it', async () => {
  const { time, tab } = testDevice();
  const { table, progress } = tab('suguru');
  const solve = async (date) => (await table.openDaily(date), fill(table.session));
  await solve('2026-12-25');
  time.pass(DAY);
  await solve('2026-12-26');
  time.pass(2 * DAY);
  await solve('2026-12-27');
  await solve('2026-12-28');
  expect(progress.streak('suguru')).toEqual({ current: 1, best: 2 });
  expect(progress.dailies('suguru').get('2026-12-27').onTime).toBe(false);
});

test('settings and lessons are kept, and bad ones are refused', () => {
  const { tab } = testDevice();
  const { progress } = tab();
  progress.changeSettings({ symbols: 'digits' });
  progress.countLesson('takuzu', 'pair');
  progress.countLesson('takuzu', 'pair');
  expect(() => progress.changeSettings({ theme: 'pink' })).toThrow(/theme/);
  expect(() => progress.countLesson('takuzu', '__proto__')).toThrow(/cannot name a lesson/);
  expect(tab().progress.settings).toMatchObject({ symbols: 'digits', theme: 'auto' });
  expect(tab().progress.lessons('takuzu').get('pair')).toBe(2);
});

test('a game that does not exist is refused by name', () => {
  const progress = new Progress();
  for (const method of ['games', 'statistics', 'dailies', 'streak', 'lessons'])
    expect(() => progress[method]('sudoku')).toThrow(expect.objectContaining({ code: 'BAD_OPTION' }));
});

test('namespaces keep apart, whatever their names', async () => {
  const device = testDevice();
  await device.tab().table.openShared(TAKUZU.puzzle);
  const open = (namespace) => new Progress({ storage: () => device.storage, namespace });
  open('a:lessons:takuzu').countLesson('takuzu', 'gap');
  expect([open('a').games('takuzu'), open('a').lessons('takuzu').size, open('a').troubles]).toEqual([
    [],
    0,
    [],
  ]);
  expect([...device.storage.items.keys()].every((key) => key.startsWith('puzzles:'))).toBe(true);
});

test('ten years of dailies and 10,000 solves take under a fifth of the smallest storage quota', () => {
  const part = (count) => {
    const start = Date.UTC(2017, 0, 1);
    const solve = (_, n) => [
      (36 ** 10 + n).toString(36),
      [14, 14, 'expert', 1_234_567, 12, start + Math.floor((n * 3653 * DAY) / count)],
    ];
    const daily = (_, n) => [addDays('2017-01-01', n), [true, 1_234_567, start + n * DAY]];
    const entries = (length, make) => Object.fromEntries(Array.from({ length }, make));
    return { games: [], solves: entries(count, solve), dailies: entries(3653, daily), lessons: {} };
  };
  const storage = testStorage();
  const progress = new Progress({ storage: () => storage });
  progress.import(
    JSON.stringify({ format: 'puzzles-progress', version: 1, takuzu: part(5000), suguru: part(5000) }),
  );
  expect([progress.statistics('takuzu')[0].solved, progress.streak('suguru').best]).toEqual([5000, 3653]);
  expect([...storage.items].flat().join('').length).toBeLessThan(5_000_000 / 5);
});

test('a misspelt setting is refused rather than stored', () => {
  const device = testDevice();
  expect(() => device.tab().progress.changeSettings({ skipNudges: true })).toThrow(/no option "skipNudges"/);
  expect(device.storage.length).toBe(0);
});

test.each(['constructor', 'valueof', '7'])('a lesson may be called %s', (lesson) => {
  const { tab } = testDevice();
  tab().progress.countLesson('takuzu', lesson);
  tab().progress.countLesson('takuzu', lesson);
  const { progress } = testDevice().tab();
  progress.import(tab().progress.export());
  expect([[...progress.lessons('takuzu')], progress.troubles]).toEqual([[[lesson, 2]], []]);
});

test.each(['1960-06-01T12:00:00', '+012000-06-01T12:00:00'])(
  'a device whose clock says %s stores records that can be read back',
  async (now) => {
    const { tab, time } = testDevice({ time: testTime(now) });
    await solveNew(tab(), time, 1);
    const { progress } = tab();
    expect([progress.games('takuzu').length, progress.statistics('takuzu').length]).toEqual([1, 1]);
    expect(progress.troubles).toEqual([]);
  },
);

test.each([
  [null, 'not null'],
  [{ store: testStorage }, 'no option "store"'],
  [{ storage: testStorage() }, 'must be a function'],
  [{ storage: () => ({ ...testStorage(), getItem: async () => null }) }, 'none of them async'],
  [{ storage: () => ({ ...testStorage(), key: undefined }) }, 'with length, key'],
  [{ namespace: 7 }, 'namespace'],
  [{ time: Date }, 'date and ticks'],
])('bad options of a progress are named, case %#', (options, cause) => {
  expect(() => new Progress(options)).toThrow(refusedAs('BAD_OPTION', cause));
});

test('a solve with a date that does not exist is refused, and nothing is stored', () => {
  const { tab, storage } = testDevice();
  const session = new Session(TAKUZU);
  fill(session);
  expect(() => tab().progress.countSolve(session, '25/12')).toThrow(refusedAs('BAD_OPTION', '25/12'));
  expect(storage.length).toBe(0);
});

describe('deferSave', () => {
  async function afterMove() {
    const device = testDevice();
    const waiting = [];
    const progress = new Progress({ storage: () => device.storage, deferSave: (save) => waiting.push(save) });
    const table = new Table('takuzu', device.dealer, progress);
    await table.resume();
    table.session.enter(1);
    const storedMoves = () => device.tab().progress.games('takuzu')[0].saved.moves.length;
    return { device, waiting, progress, table, storedMoves };
  }

  test.each([
    ['its time has come', ({ waiting }) => waiting[0]()],
    ['the game is hidden', ({ table }) => table.setVisible(false)],
    ['the page is left', ({ progress }) => progress.refresh()],
  ])('a move is known at once, and stored when %s', async (_, act) => {
    const page = await afterMove();
    expect([page.progress.games('takuzu')[0].saved.moves.length, page.storedMoves()]).toEqual([1, 0]);
    act(page);
    expect(page.storedMoves()).toBe(1);
  });

  test.each([
    ['its time has come', ({ waiting }) => waiting.at(-1)()],
    ['the table is closed', ({ table }) => table.close()],
  ])('a new game and the last move of the old one are stored when %s', async (_, act) => {
    const state = await afterMove();
    const stored = () => state.device.tab().progress.games('takuzu');
    await state.table.openDaily();
    act(state);
    expect(stored().map(({ saved }) => [saved.origin, saved.moves.length])).toEqual([
      ['daily', 0],
      ['own', 1],
    ]);
  });

  test('must be a function', () => {
    expect(() => new Progress({ deferSave: true })).toThrow(refusedAs('BAD_OPTION'));
  });
});

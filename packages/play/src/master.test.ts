import { generate, rate } from '@puzzles/games';
import { expect, test } from 'vitest';
import { BEYOND } from '../../games/src/testing/samples';
import { defaultDealer } from './dealer';
import { Table } from './table';
import { fill } from './testing/deals';

const EXPERT = { size: 6, level: 'expert', largerRegions: false };
const MASTER = { ...EXPERT, master: true };

test.each(['takuzu', 'suguru'])('hard, expert and Master %s have five, six and seven stars', async (game) => {
  const asked = [{ level: 'hard' }, { level: 'expert' }, { master: true }];
  const deals = await Promise.all(
    asked.map((options) => defaultDealer.generate(game, { size: 8, ...options })),
  );
  expect(deals.map(({ puzzle, level }) => [level, rate(puzzle).stars])).toEqual([
    ['hard', 5],
    ['expert', 6],
    [null, 7],
  ]);
});

test.each(['hard', 'expert'])('a seed keeps its %s puzzle', async (level) => {
  const options = { size: 8, level, seed: 0 };
  expect(await defaultDealer.generate('takuzu', options)).toEqual(generate({ game: 'takuzu', ...options }));
});

test.each([
  [{ master: true, level: 'easy' }, 'With master, level must be expert or left out'],
  [{ master: 'yes' }, 'master must be'],
  [{ level: 'constructor' }, 'level must be'],
])('the dealer refuses %j', async (options, cause) => {
  await expect(defaultDealer.generate('suguru', options)).rejects.toThrow(cause);
});

test('Master holds for another size and a new puzzle, and a level leaves it', async () => {
  const table = new Table('suguru');
  await table.choose({ master: true });
  expect([table.choice, table.session.level]).toEqual([MASTER, null]);
  await table.choose({ size: 7 });
  await table.newPuzzle();
  expect(table.choice).toEqual({ ...MASTER, size: 7 });
  await table.choose({ level: 'expert' });
  expect([table.choice, table.session.level]).toEqual([{ ...EXPERT, size: 7 }, 'expert']);
  table.close();
});

test('Master and expert each keep their own game and their own statistics', async () => {
  const table = new Table('suguru');
  const codes = [];
  for (const choice of [MASTER, EXPERT]) {
    await table.choose(choice);
    fill(table.session, 1);
    codes.push(table.session.code);
  }
  for (const choice of [MASTER, EXPERT]) {
    await table.choose(choice);
    expect(table.session.code).toBe(codes.shift());
    fill(table.session);
  }
  expect(table.progress.statistics('suguru')).toMatchObject([
    { level: 'expert', solved: 1 },
    { level: null, solved: 1 },
  ]);
  table.close();
});

test('a shared puzzle beyond expert does not choose Master', async () => {
  const table = new Table(BEYOND.game);
  await table.openShared(BEYOND);
  expect([table.session.level, table.choice]).toEqual([null, { ...EXPERT, size: BEYOND.width }]);
  table.close();
});

test('a choice that has no puzzle is reported until another has one', async () => {
  const table = new Table('takuzu');
  await table.choose({ size: 4, master: true });
  expect([table.error.code, table.unavailableChoice]).toEqual(['GAVE_UP', { ...MASTER, size: 4 }]);
  await table.choose({ size: 4, level: 'easy' });
  expect([table.error, table.unavailableChoice]).toEqual([null, null]);
  table.close();
});

import { Progress } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { enterOne, expect, filled, heard, solve, test } from './support/host';

const TAKUZU = takuzu.generate({ size: 6, level: 'easy', seed: 7 });
const SUGURU = suguru.generate({ size: 5, level: 'hard', seed: 'a', largerRegions: true });

test('each way of naming a puzzle gives that puzzle', async ({ page, host }) => {
  await page.clock.setFixedTime('2027-03-01T12:00');
  await host.open(`${host.script}
    <takuzu-board id="seed" size=" 6&times;6 " level="Easy" seed="7"></takuzu-board>
    <suguru-board id="larger" size="5" level="hard" seed="a" larger-regions></suguru-board>
    <suguru-board id="code" code="${suguru.encode(SUGURU.puzzle)}" daily></suguru-board>
    <takuzu-board id="link" code="https://example.org/de/takuzu/#p=${takuzu.encode(TAKUZU.puzzle)}."></takuzu-board>
    <takuzu-board id="today" daily></takuzu-board>
    <suguru-board id="date" daily="2027-02-01"></suguru-board>
    <takuzu-board id="property" size="10"></takuzu-board>
    <script>
      document.getElementById('property').puzzle = ${JSON.stringify(TAKUZU.puzzle)};
      document.getElementById('property').position = { grid: ${JSON.stringify(TAKUZU.solution)} };
    </script>`);
  const ready = await heard(page, 'ready', 7);
  expect(Object.fromEntries(ready.map(({ id, puzzle }) => [id, puzzle]))).toEqual({
    seed: TAKUZU.puzzle,
    larger: SUGURU.puzzle,
    code: SUGURU.puzzle,
    link: TAKUZU.puzzle,
    today: takuzu.daily('2027-03-01').puzzle,
    date: suguru.daily('2027-02-01').puzzle,
    property: TAKUZU.puzzle,
  });
  expect(await heard(page, 'solved', 1)).toMatchObject([{ id: 'property', hints: 0 }]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a script plays through the properties and methods', async ({ page, host }) => {
  await host.open(`${host.script}<takuzu-board size="6" level="easy" seed="7"></takuzu-board>`);
  const board = page.locator('takuzu-board');
  const hint = await board.evaluate((element) => element.hint());
  await expect(board.getByText(hint.text)).toBeVisible();
  await board.getByRole('button', { name: 'Apply' }).click();
  const [{ position }] = await heard(page, 'move', 1);
  expect(position.grid[hint.place[0].cell]).toBe(hint.place[0].value);
  const counts = [];
  for (const method of ['undo', 'redo', 'restart']) {
    await board.evaluate((element, name) => element[name](), method);
    counts.push(await filled(board));
  }
  expect(counts).toEqual([0, hint.place.length, 0]);

  const put = (grid) => board.evaluate((element, cells) => (element.position = { grid: cells }), grid);
  await put(TAKUZU.solution);
  expect(await heard(page, 'solved')).toEqual([{ id: '', milliseconds: expect.any(Number), hints: 1 }]);
  expect(await board.evaluate((element) => element.hint())).toBeNull();
  await put([1, 0]);
  expect(await heard(page, 'error')).toMatchObject([{ code: 'BAD_PUZZLE' }]);
  await expect(board.getByText(/^Solved in/)).toBeVisible();
  await put(position.grid);
  expect(await board.evaluate((element) => element.position)).toEqual(position);

  const next = await board.evaluate((element) => element.newPuzzle().then(() => element.puzzle));
  expect(next).not.toEqual(TAKUZU.puzzle);
  expect((await heard(page, 'ready')).map(({ puzzle, level }) => [puzzle, level])).toEqual([
    [TAKUZU.puzzle, 'easy'],
    [next, 'easy'],
  ]);

  // Not awaited, so the hint is asked for while the puzzle is still to come.
  await board.evaluate((element) => (element.newPuzzle(), element.newPuzzle(), element.hint()));
  await expect(board.getByRole('region', { name: 'Hint' })).toBeVisible();
  expect(await heard(page, 'ready')).toHaveLength(3);
});

test('changing how a board looks keeps the game, and changing its puzzle gives one new game', async ({
  page,
  host,
}) => {
  await host.open(`${host.script}<suguru-board size="5"></suguru-board>`);
  const board = page.locator('suguru-board');
  const set = (attributes) =>
    board.evaluate(
      (element, all) => Object.entries(all).forEach((each) => element.setAttribute(...each)),
      attributes,
    );
  await enterOne(board);
  await page.evaluate(() => (document.documentElement.lang = 'fr-CA'));
  await expect(board.getByRole('button', { name: 'Autre grille' })).toBeVisible();
  await set({ lang: 'de', theme: 'dark', controls: 'minimal', size: '5' });
  await expect(board.getByRole('button', { name: 'Rückgängig' })).toBeVisible();
  await expect(board.getByRole('combobox')).toHaveCount(0);
  await set({ readonly: '' });
  await expect(board.locator('button, [tabindex="0"][role=gridcell]')).toHaveCount(0);
  await set({ controls: 'lots' });
  await expect(board.getByRole('alert')).toContainText('controls must be one of');
  await set({ controls: 'full', readonly: 'false' });
  await expect(board.locator('[part=bar]').getByRole('combobox')).toHaveCount(2);
  expect(await filled(board)).toBe(1);

  const before = (await heard(page, 'ready')).length;
  await set({ size: '6', level: 'easy' });
  await expect(board.getByRole('gridcell')).toHaveCount(36);
  expect((await heard(page, 'ready')).slice(before)).toMatchObject([{ level: 'easy' }]);
});

test('a bad attribute or code gives a plain message and an event, and its text stays text', async ({
  page,
  host,
}) => {
  const open = takuzu.encode({ ...TAKUZU.puzzle, givens: Array(36).fill(null) });
  const cases = [
    ['size="99"', 'BAD_OPTION', 'from 4 to 30, not 99'],
    ['level="<img src=x>"', 'BAD_OPTION', '"<img src=x>"'],
    ['theme="blue"', 'BAD_OPTION', 'light, dark, auto'],
    ['daily="25/12/2026"', 'BAD_OPTION', '"25/12/2026"'],
    ['share-url="javascript:void 0"', 'BAD_OPTION', 'http or https'],
    ['daily="9999-01-01"', 'BAD_OPTION', 'still to come'],
    ['code="<img src=x>"', 'BAD_CODE', 'damaged'],
    ['code=""', 'BAD_CODE', 'damaged'],
    [`code="${suguru.encode(SUGURU.puzzle)}"`, 'BAD_CODE', 'holds a suguru'],
    [`code="${open}"`, 'NOT_UNIQUE', 'more than one'],
  ];
  await host.open(
    host.script + cases.map(([bad], id) => `<takuzu-board id="${id}" ${bad}></takuzu-board>`).join(''),
  );
  const errors = (await heard(page, 'error', cases.length)).sort((a, b) => a.id - b.id);
  expect(errors.map(({ code, message }) => [code, message])).toEqual(
    cases.map(([, code, cause]) => [code, expect.stringContaining(cause)]),
  );
  await expect(page.getByRole('alert')).toContainText(cases.map(([, , cause]) => cause));
  await expect(page.locator('img')).toHaveCount(0);

  const board = page.locator('takuzu-board').last();
  await board.evaluate((element) => (element.puzzle = { game: 'takuzu', width: 6n }));
  expect((await heard(page, 'error', cases.length + 1)).at(-1).code).toBe('BAD_PUZZLE');
  await board.evaluate((element, puzzle) => (element.puzzle = puzzle), TAKUZU.puzzle);
  await expect(board.getByRole('gridcell')).toHaveCount(36);
});

test('a storage key keeps a game over a reload, apart from other keys', async ({ page, host }) => {
  const code = takuzu.encode(TAKUZU.puzzle);
  await host.open(`${host.script}
    <takuzu-board code="${code}" storage-key="a"></takuzu-board>
    <takuzu-board code="${code}" storage-key="b"></takuzu-board>
    <suguru-board size="5" storage-key="a"></suguru-board>`);
  const boards = await page.locator('[storage-key]').all();
  await enterOne(boards[0]);
  await boards[2].getByLabel('Size').selectOption('6');
  await expect(boards[2].getByRole('gridcell')).toHaveCount(36);
  await enterOne(boards[2]);
  await page.reload();
  await heard(page, 'ready', 3);
  expect(await Promise.all(boards.map(filled))).toEqual([1, 0, 1]);
  expect(await page.evaluate(() => Object.keys(localStorage).join(' '))).toMatch(/^(puzzles:embed:\S+ ?)+$/);
});

test('midnight brings the new daily, except to a player who is at the old one', async ({ page, host }) => {
  await page.clock.install({ time: '2027-02-28T23:00' });
  await host.open(
    `${host.script}<takuzu-board id="idle" daily></takuzu-board><takuzu-board daily></takuzu-board>`,
  );
  await heard(page, 'ready', 2);
  await enterOne(page.locator('takuzu-board').last());
  await page.clock.fastForward('02:00:00');
  await expect(page.locator('[part=bar]')).toContainText(['1 Mar 2027', '28 Feb 2027']);
});

for (const controls of ['full', 'minimal', 'none']) {
  test(`with controls="${controls}", yesterday’s begun daily and today’s are both in reach`, async ({
    page,
    host,
  }) => {
    await page.clock.install({ time: '2026-12-21T23:50' });
    await host.open(
      `${host.script}<takuzu-board daily storage-key="a" controls="${controls}"></takuzu-board>`,
    );
    const board = page.locator('takuzu-board');
    const expectDaily = (date) =>
      expect.poll(() => board.evaluate(({ puzzle }) => puzzle)).toEqual(takuzu.daily(date).puzzle);
    await enterOne(board);
    await page.clock.fastForward('20:00');
    await board.getByRole('button', { name: 'Today’s puzzle' }).click();
    await expectDaily('2026-12-22');
    await page.reload();
    await expect(board.getByText('Yesterday’s puzzle is not finished.')).toBeVisible();
    await board.getByRole('button', { name: 'Resume' }).click();
    await expectDaily('2026-12-21');
    expect(await filled(board)).toBe(1);
    await solve(board);
    await board.getByRole('button', { name: 'Today’s puzzle' }).click();
    await expectDaily('2026-12-22');
    await expect(board.getByText('Yesterday’s puzzle is not finished.')).toHaveCount(0);
  });
}

test('a saving board with no button to go on is playable again after a reload', async ({ page, host }) => {
  const code = `code="${takuzu.encode(TAKUZU.puzzle)}"`;
  const kinds = {
    generated: 'size="6" level="easy" seed="7" controls="none"',
    fixed: `${code} controls="none"`,
    minimal: `${code} controls="minimal"`,
    daily: 'daily="2026-01-05" controls="none"',
    full: code,
  };
  const tags = Object.entries(kinds).map(
    ([id, rest]) => `<takuzu-board id="${id}" storage-key="${id}" ${rest}></takuzu-board>`,
  );
  await host.open(host.script + tags.join(''));
  for (const id of Object.keys(kinds)) await solve(page.locator(`#${id}`));
  await heard(page, 'solved', 5);
  await page.reload();
  const ready = await heard(page, 'ready', 5);
  expect(ready.find(({ id }) => id === 'generated').puzzle).not.toEqual(TAKUZU.puzzle);
  for (const id of ['generated', 'fixed', 'minimal'])
    expect(await filled(page.locator(`#${id}`)), id).toBe(0);
  expect(await heard(page, 'move')).toEqual([]);
  await expect(page.locator('#full').getByRole('heading', { name: /^Solved in/ })).toBeVisible();
  const stored = await page.evaluate(() => ({ ...localStorage }));
  const storage = {
    length: Object.keys(stored).length,
    key: (index) => Object.keys(stored)[index],
    getItem: (key) => stored[key] ?? null,
    setItem() {},
    removeItem() {},
  };
  expect(new Progress({ storage: () => storage, namespace: 'fixed' }).statistics('takuzu')).toMatchObject([
    { solved: 1 },
  ]);

  const daily = page.locator('#daily');
  await expect(daily.locator('[part=notice]')).toContainText('Solved in');
  await daily.getByRole('button', { name: 'Restart' }).click();
  expect(await filled(daily)).toBe(0);
  await expect(daily.getByText('Solved in')).toHaveCount(0);
});

test('level="master" deals a puzzle beyond expert, and a size without one says so and can be changed', async ({
  page,
  host,
}) => {
  await host.open(`${host.script}<takuzu-board size="6" level="master"></takuzu-board>`);
  const level = page.getByLabel('Level', { exact: true });
  await expect(level).toHaveValue('master');
  await page.locator('takuzu-board').evaluate((element) => {
    element.setAttribute('size', '4');
    element.setAttribute('level', 'easy');
  });
  await expect(level).toHaveValue('easy');
  await level.selectOption('Master');
  await expect(page.getByRole('alert')).toContainText('No puzzle of this size and level was found.');
  await page.getByLabel('Size', { exact: true }).selectOption('6');
  await expect(page.getByRole('gridcell')).toHaveCount(36);
  await expect(level).toHaveValue('master');
});

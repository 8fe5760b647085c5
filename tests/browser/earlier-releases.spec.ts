// A player has an earlier release open when this build takes its place on the host.
import { daily, encode, generate } from '@puzzles/games';
import { encodePosition, Progress, Table } from '@puzzles/play';
import { firstGame } from '@puzzles/practice';
import { downloadBy } from './support/downloads';
import { board, button, cell, expectMarks, fillByScript, labels, linkOf, open } from './support/game';
import { changeSetting, readDeal, setHidden, SUGURU, TAKUZU, useMore, WITH_SIGNS, won } from './support/game';
import { enterOne, filled } from './support/host';
import { hasCommit, RELEASES, siteOf } from './support/releases';
import { BUILD, expect, filesIn, test, untilControlled, untilReady } from './support/static-host';

// One worker runs these tests in turn, so that each release is built once.
test.describe.configure({ mode: 'default' });
test.use({ serviceWorkers: 'allow', permissions: ['clipboard-read', 'clipboard-write'] });

const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function win(page, { puzzle, solution }) {
  await fillByScript(page, puzzle, solution);
  await expect(won(page)).toBeVisible();
}

async function chooseTheme(page, theme) {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog').getByLabel('Theme').selectOption(theme);
  await page.keyboard.press('Escape');
}

async function exportFrom(page, host) {
  await page.goto(host.url('/stats/'));
  await page.locator('#svelte-announcer').waitFor({ state: 'attached' });
  return JSON.parse(String((await downloadBy(page.getByRole('button', { name: 'Export progress' }))).bytes));
}

async function importInto(page, text) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import progress' }).click();
  await (
    await choosing
  ).setFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** Puts this build on the host, and waits until its service worker has taken the open page over. */
async function publish(page, host) {
  await untilControlled(page);
  // A page sends its worker a message soon after it loads. If that wakes the old worker just as it is replaced,
  // Chromium waits until it is stopped for being idle, which never happens while Playwright is attached to it.
  await page.clock.fastForward(2000);
  host.files = filesIn(BUILD);
  await page.evaluate(() => {
    window.isOldTab = true;
    navigator.serviceWorker.oncontrollerchange = () => (window.isTakenOver = true);
  });
  // The update is asked for again, since a request may join one that has already found the old files.
  const isUpdated = async () => {
    const { active } = await (await navigator.serviceWorker.ready).update();
    return window.isTakenOver && active.state === 'activated';
  };
  await expect.poll(() => page.evaluate(isUpdated), { timeout: 60_000 }).toBe(true);
}

/** Another device's export: more started games than the first release keeps, and a solve of `TAKUZU` in no time. */
async function exportOfAnotherDevice(now) {
  const progress = new Progress({ time: { date: () => now, ticks: () => 0 } });
  const table = new Table('suguru', { progress });
  for (let seed = 0; seed < 42; seed++) {
    await table.openShared(generate({ game: 'suguru', size: 5, level: 'easy', seed }).puzzle);
    table.session.autoNotes();
  }
  const takuzu = new Table('takuzu', { progress });
  await takuzu.openShared(TAKUZU.puzzle);
  takuzu.session.setPosition({ grid: TAKUZU.solution });
  return progress.export();
}

for (const commit of RELEASES) {
  test.describe(`after an update from ${commit.slice(0, 7)}`, () => {
    let files;

    test.beforeAll(() => {
      if (!hasCommit(commit)) {
        const reason = `The update from ${commit} is not tested, since this copy of the repository lacks that commit.`;
        console.log(reason);
        test.skip(true, reason);
      }
      test.setTimeout(600_000);
      files = filesIn(siteOf(commit));
    });

    test.beforeEach(({ host }) => void (host.files = files));

    test('offline and under a base path, the old tab plays on, and all that it made survives', async ({
      page,
      context,
      host,
      network,
    }) => {
      host.path = '/games/logic';
      for (const date of ['2026-12-21', '2026-12-22']) {
        await context.clock.setSystemTime(new Date(`${date}T12:00`));
        await open(page, host.url('/takuzu/daily/'));
        await win(page, daily('takuzu', date));
      }
      await link(page, 'Takuzu').click();
      await expect(board(page)).toHaveAccessibleName('Takuzu, 6 by 6');
      await win(page, await readDeal(page));
      await button(page, 'Next puzzle').click();
      await expect(won(page)).toBeHidden();
      await enterOne(board(page));
      await button(page, 'Share').click();
      await expect(page.getByText('Link copied.')).toBeVisible();
      const [ownGame, sharedLink] = [
        await labels(page),
        await page.evaluate(() => navigator.clipboard.readText()),
      ];
      await chooseTheme(page, 'dark');

      await link(page, 'Learn').click();
      await link(page, 'Start').click();
      await expect(page.getByText('Step 1 of 5')).toBeVisible();
      const lesson = firstGame('takuzu');
      for (const [index, value] of lesson.solution.entries())
        if (lesson.puzzle.givens[index] === null)
          await page.getByRole('gridcell').nth(index).press(String(value));
      await expect(link(page, 'Practise the techniques')).toBeVisible();

      await link(page, 'Solver').click();
      await expect(page.getByRole('button', { name: 'Solve', exact: true })).toBeVisible();
      await page.getByRole('gridcell', { name: /^B1,/ }).press('1');
      await expect(page).toHaveURL(/givens=-1-/);
      const solverLink = page.url();

      const embedLink = host.url('/embed/suguru.html?size=5&level=easy&lang=en&storage-key=paper');
      const embedded = page.locator('suguru-board');
      await page.goto(embedLink);
      await enterOne(embedded);
      await expect.poll(() => filled(embedded)).toBe(1);
      const embeddedPuzzle = await embedded.evaluate(({ puzzle }) => puzzle);

      const exported = await exportFrom(page, host);
      await open(page, host.url(linkOf(SUGURU)));
      await cell(page, 'B1').press('1');
      await cell(page, 'C2').press('Shift+Digit3');
      await publish(page, host);
      await network(false);

      // The old tab has not yet loaded the code for hints, new puzzles or PDFs, and the host no longer has it.
      await button(page, 'Hint').click();
      await expect(button(page, 'Show me why')).toBeVisible();
      const printing = page.waitForEvent('download');
      await useMore(page, 'Print');
      expect((await printing).suggestedFilename()).toBe('suguru-595244.pdf');
      await button(page, 'My game').click();
      await expect(board(page)).toHaveAccessibleName('Suguru, 6 by 6');
      expect(await page.evaluate(() => window.isOldTab)).toBe(true);

      await link(page, 'Statistics').click();
      await untilReady(page);
      expect(await page.evaluate(() => window.isOldTab)).toBe(undefined);
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      await expect(page.getByRole('row', { name: /^6×6 Easy/ }).first()).toHaveAccessibleName(/^6×6 Easy 1 /);
      await importInto(page, JSON.stringify(exported));
      await expect(page.getByText('There was nothing new in this file.')).toBeVisible();
      const { takuzu } = await exportFrom(page, host);
      expect([takuzu, takuzu.lessons]).toEqual([exported.takuzu, { 'first-game': 1 }]);

      await open(page, sharedLink);
      await expect.poll(() => labels(page)).toEqual(ownGame);
      await open(page, host.url(linkOf(SUGURU)));
      await expectMarks(page, '21...');
      await expect(cell(page, 'C2')).toHaveAccessibleName(/note 3/);
      await page.goto(solverLink);
      await expect(page.getByRole('gridcell', { name: /^B1,/ })).toHaveAccessibleName(/^B1, disc/);
      await context.clock.setSystemTime(new Date('2026-12-23T12:00'));
      await open(page, host.url('/takuzu/daily/'));
      await win(page, daily('takuzu', '2026-12-23'));
      await expect(page.getByText('Streak: 3 days')).toBeVisible();

      await network(true);
      await page.goto(embedLink);
      await expect(embedded.getByRole('grid')).toBeVisible();
      expect([await embedded.evaluate(({ puzzle }) => puzzle), await filled(embedded)]).toEqual([
        embeddedPuzzle,
        1,
      ]);
      expect(Object.keys(await stored(page)).filter((key) => key.includes('aside:'))).toEqual([]);
    });

    test('the old tab damages nothing that a new one wrote, even after that one has closed', async ({
      page: oldTab,
      context,
      host,
    }) => {
      const now = new Date('2026-12-21T12:00');
      await context.clock.setSystemTime(now);
      await open(oldTab, host.url(linkOf(TAKUZU)));
      await win(oldTab, TAKUZU);
      await link(oldTab, 'Suguru').click();
      await expect(board(oldTab)).toHaveAccessibleName('Suguru, 6 by 6');
      await oldTab.goto(host.url(linkOf(SUGURU)));
      await expect(board(oldTab)).toHaveAccessibleName('Suguru, 5 by 5');
      await cell(oldTab, 'B1').press('1');
      await publish(oldTab, host);

      const newTab = await context.newPage();
      await open(newTab, host.url(linkOf(WITH_SIGNS)));
      await win(newTab, WITH_SIGNS);
      await open(newTab, host.url('/takuzu/'));
      await newTab.getByLabel('Level').selectOption('Master');
      await expect.poll(async () => Object.values(await stored(newTab)).join()).toContain('"level":null');
      const position = encodePosition(SUGURU.puzzle, { grid: SUGURU.puzzle.givens.with(2, 2) });
      await open(newTab, host.url(`${linkOf(SUGURU)}&at=${position}`));
      await cell(newTab, 'B2').press('1');
      await cell(newTab, 'B2').press('n');
      await changeSetting(newTab, 'Digit first');
      await expectMarks(oldTab, '2.2.. .1...');
      await newTab.goto(host.url('/stats/'));
      await untilReady(newTab);
      await importInto(newTab, await exportOfAnotherDevice(new Date('2026-12-22T12:00')));
      await expect(newTab.getByText(/items were added/)).toBeVisible();
      const before = await exportFrom(newTab, host);
      await newTab.close();

      await cell(oldTab, 'D1').press('1');
      await setHidden(oldTab, true);
      await setHidden(oldTab, false);
      await chooseTheme(oldTab, 'dark');
      // The first release removes old games a moment after it has opened one.
      await button(oldTab, 'My game').click();
      await expect(board(oldTab)).toHaveAccessibleName('Suguru, 6 by 6');
      await button(oldTab, 'New puzzle').click();
      await button(oldTab, 'Hint').click();
      await expect(button(oldTab, 'Show me why')).toBeVisible();
      expect(await oldTab.evaluate(() => window.isOldTab)).toBe(true);

      const after = await exportFrom(oldTab, host);
      expect(after.takuzu).toEqual(before.takuzu);
      expect(after.takuzu.games.map(({ level }) => level)).toContain(null);
      expect(Object.values(after.takuzu.solves)).toContainEqual([6, 6, 'expert', 0, 0, expect.any(Number)]);
      const isContinued = ({ fromPosition }) => fromPosition !== undefined;
      const untouched = ({ suguru }) =>
        suguru.games.filter((game) => game.origin === 'shared' && !isContinued(game));
      expect(untouched(after)).toEqual(expect.arrayContaining(untouched(before)));
      expect(untouched(after)).toHaveLength(43);
      expect(after.suguru.games.filter(isContinued)).toMatchObject([
        {
          code: encode(SUGURU.puzzle),
          moves: [[[2, 2, 0]], [[6, 1, 0]], [[3, 1, 0]]],
          mistakesShown: [[6, 1]],
          notesMode: true,
          priority: 1,
        },
      ]);
      expect(JSON.parse((await stored(oldTab))['puzzles:settings'])).toMatchObject({
        theme: 'dark',
        digitFirst: true,
      });
    });
  });
}

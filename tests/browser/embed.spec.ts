import AxeBuilder from '@axe-core/playwright';
import { daily, encode, generate } from '@puzzles/suguru-core';
import { snippetOf } from '../../apps/web/src/lib/embed/snippet';
import { useMore } from './support/game';
import { focusMode, goBack } from './support/history';
import { enterOne, expect, filled, solve, test } from './support/host';

const { puzzle } = generate({ size: 5, level: 'easy', seed: 1 });

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copy(page) {
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('two copied snippets give two working boards in a plain page', async ({ page, host }) => {
  await page.goto('/embed/');
  await expect(page.getByRole('gridcell')).toHaveCount(64);
  await page.getByLabel('Size').first().selectOption('6×6');
  await page.getByText('More options').click();
  const link = page.getByLabel('Link under a shared result');
  await link.pressSequentially('example.org');
  await expect(link).toHaveValue('example.org');
  await expect(page.getByLabel('HTML')).toHaveValue(/<takuzu-board size="6"/);
  await expect(page.getByRole('button', { name: 'Copy' })).toBeDisabled();
  await link.clear();
  await page.getByLabel('Language').first().selectOption('es');
  await page.getByRole('switch', { name: 'Save games' }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(36);
  await expect(page.getByRole('button', { name: 'Pista' })).toBeVisible();
  const script = await copy(page);

  await page.getByLabel('Puzzle', { exact: true }).selectOption('code');
  await page.getByLabel('Code or link').fill(encode(puzzle).slice(0, -1));
  await expect(page.getByText('cut short or mistyped')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Copy' })).toBeDisabled();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByLabel('Code or link').fill(` https://example.org/suguru/#p=${encode(puzzle)} `);
  await page.getByLabel('Method').selectOption('iframe');
  await page.getByTitle('Preview').scrollIntoViewIfNeeded();
  await enterOne(page.frameLocator('iframe').locator('suguru-board'));
  const iframe = await copy(page);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('embed')))).toEqual(
    [],
  );

  await host.open(iframe + script);
  const boards = [page.frameLocator('iframe').locator('suguru-board'), page.locator('takuzu-board')];
  for (const board of boards) await enterOne(board);
  expect(await Promise.all(boards.map(filled))).toEqual([1, 1]);
  expect(await boards[0].evaluate((board) => board.puzzle)).toEqual(puzzle);

  // A private window, as the tests have, gives no storage to another site's frame.
  await page.reload();
  await expect(boards[1].getByRole('button', { name: 'Deshacer' })).toBeEnabled();
  await page.goto(await page.locator('iframe').getAttribute('src'));
  await enterOne(page.locator('suguru-board'));
  await page.reload();
  await expect(page.getByRole('button', { name: 'Deshacer' })).toBeEnabled();
});

test('what is chosen and typed before the page’s code arrives is kept', async ({ page }) => {
  async function early(path, act) {
    let release;
    const acted = new Promise((resolve) => (release = resolve));
    await page.route('**/_app/**/*.js', (route) => acted.then(() => route.continue()));
    await page.goto(path, { waitUntil: 'commit' });
    await act();
    release();
    await page.unrouteAll({ behavior: 'wait' });
  }

  await early('/embed/', async () => {
    await page.getByLabel('Size').selectOption('6×6');
    await page.getByText('More options').click();
    await page.getByLabel('Link under a shared result').fill('https://example.org/');
  });
  await expect(page.getByLabel('HTML')).toHaveValue(/size="6".*share-url="https:\/\/example.org\/"/);

  await early('/suguru/', () => page.getByLabel('Size', { exact: true }).selectOption('6×6'));
  await expect(page.locator('#game').getByRole('gridcell')).toHaveCount(36);
});

test('without the clipboard the snippet is selected, and without puzzles.js the preview says so', async ({
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.route('**/puzzles.js', (route) => route.abort());
  await page.goto('/embed/');
  await expect(page.getByText('The preview could not be loaded.')).toBeVisible();
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByText('The text is selected.')).toBeVisible();
  await expect(page.getByLabel('HTML')).toBeFocused();
});

test('the iframe page plays in a sandbox, which has no storage, and takes only its own options', async ({
  page,
  host,
  baseURL,
}) => {
  const src = `${baseURL}/embed/takuzu.html?size=6&lang=nl&storage-key=a&hidden&onclick=throw+1`;
  await host.open(`<iframe sandbox="allow-scripts" width="440" height="860" src="${src}"></iframe>`);
  const frame = page.frameLocator('iframe');
  await expect(frame.getByText('er wordt niets bewaard')).toBeInViewport();
  await frame.getByRole('button', { name: 'Hint' }).click();
  await frame.getByRole('button', { name: 'Laat zien waarom' }).click();
  await frame.getByRole('button', { name: 'Toepassen' }).click();
  expect(await filled(frame.locator('takuzu-board'))).toBeGreaterThan(0);
});

test('larger regions are left out of a Takuzu’s snippet, and the preview follows the game', async ({
  page,
}) => {
  await page.goto('/embed/');
  await expect(page.locator('takuzu-board').getByRole('gridcell')).toHaveCount(64);
  const snippet = page.getByLabel('HTML');
  const game = page.getByLabel('Game', { exact: true });
  await game.selectOption('Suguru');
  await page.getByText('More options').click();
  await page.getByRole('switch', { name: 'Larger regions' }).first().click();
  await expect(snippet).toHaveValue(/<suguru-board .*larger-regions/);
  await expect(page.locator('suguru-board[larger-regions]')).toBeVisible();
  await game.selectOption('Takuzu');
  await expect(snippet).toHaveValue(/<takuzu-board size="8" level="easy" lang="en" theme="light">/);
  await expect(page.locator('takuzu-board')).toBeVisible();
  await expect(page.locator('suguru-board')).toHaveCount(0);
});

test('a shared result links to the host’s page, from an element and from the snippet’s iframe', async ({
  page,
  host,
  baseURL,
}) => {
  const code = encode(puzzle);
  const choices = { game: 'suguru', source: 'code', code, locale: 'en', theme: 'auto', controls: 'full' };
  const iframe = snippetOf({ ...choices, storageKey: null, kind: 'iframe' }, `${baseURL}/`, 'Suguru');
  const article = `<!doctype html>${iframe}${host.script}<suguru-board code="${code}"></suguru-board>
    <suguru-board code="${code}" share-url="/puzzles"></suguru-board>`;
  await host.open('', { files: { '/article': article } });
  const address = `${page.url()}article?id=7`;
  await page.goto(address);
  for (const [board, wanted] of [
    [page.frameLocator('iframe').locator('suguru-board'), address],
    [page.locator('suguru-board').last(), new URL('/puzzles', address).href],
    [page.locator('suguru-board').first(), address],
  ]) {
    await solve(board);
    await board.getByRole('button', { name: 'Share result' }).click();
    await expect
      .poll(() => page.evaluate(async () => (await navigator.clipboard.readText()).split('\n').at(-1)))
      .toBe(wanted);
  }
});

test('a series from the builder has the paper’s puzzles, a streak and earlier days', async ({
  page,
  host,
}) => {
  const options = { series: 'The "Post" <b>', width: 4, height: 5, stars: 2 };
  const board = page.locator('suguru-board');
  const shows = (date) =>
    expect.poll(() => board.evaluate((each) => each.puzzle)).toEqual(daily(date, options).puzzle);
  await page.clock.setFixedTime(new Date('2027-01-06T12:00'));
  await page.goto('/embed/');
  await expect(page.getByRole('gridcell')).toHaveCount(64);
  await page.getByLabel('Puzzle', { exact: true }).selectOption('series');
  await page.getByLabel('Game', { exact: true }).selectOption('Suguru');
  await page.getByLabel('Size').selectOption('4×5');
  await page.getByLabel('Level').selectOption('2 stars');
  const name = page.getByLabel('Name of your daily');
  await name.fill('x'.repeat(101));
  await expect(name).toHaveAccessibleDescription(/too long/);
  await name.fill(options.series);
  await page.reload();
  await expect(name).toHaveValue(options.series);
  await page.getByText('The same puzzles on paper').click();
  await expect(page.getByLabel('Day to preview')).toHaveValue('2027-01-06');
  await expect(page.getByLabel('Command')).toHaveValue(/--width 4 --height 5 --stars 2 --dates 2027-01-06/);
  await page.getByLabel('Day to preview').fill('2027-02-01');
  await shows('2027-02-01');

  await host.open(await copy(page));
  await shows('2027-01-06');
  await solve(board);
  await board.getByRole('button', { name: 'Share result' }).click();
  await expect(board.getByText('Result copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `Suguru · ${options.series} · 6 January 2027\n4×5 · ★★☆☆☆☆☆`,
  );
  await page.reload();
  await shows('2027-01-06');
  const days = board.getByLabel('Day', { exact: true });
  await days.press('ArrowDown');
  await shows('2027-01-05');
  await expect(days).toBeFocused();
  await expect(days.getByRole('option').first()).toHaveText('Wed 6 Jan ✓ solved');
  await expect(board.getByText('Streak: 1 day')).toBeVisible();
  expect((await new AxeBuilder({ page }).include('suguru-board').analyze()).violations).toEqual([]);
  await expect(board.getByText(options.series)).toBeVisible();

  // No 4×5 Takuzu has Wednesday's three stars.
  await host.open(
    `${host.script}<takuzu-board daily series="Post" width="4" height="5" stars="1,1,3,1,1,1,1"></takuzu-board>`,
  );
  await expect(page.getByRole('alert')).toHaveText('There is no puzzle for this day.');
  await page.getByLabel('Day', { exact: true }).press('ArrowDown');
  await expect(page.getByRole('gridcell')).toHaveCount(20);
});

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  test(`Back closes focus mode in an iframe ${sandbox}`, async ({ page, host, baseURL }) => {
    await host.open(
      `<iframe ${sandbox} width="360" height="640" src="${baseURL}/embed/suguru/?size=5"></iframe>`,
    );
    const frame = page.frameLocator('iframe');
    const entries = () => page.evaluate(() => history.length);
    const before = await entries();
    await useMore(frame, 'Focus mode');
    await expect.poll(entries).toBe(before + 1);
    await goBack(page);
    await expect(focusMode(frame)).toHaveCount(0);
    await expect(frame.getByRole('grid')).toBeVisible();
  });
}

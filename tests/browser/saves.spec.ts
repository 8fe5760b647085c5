import {
  board,
  button,
  CORES,
  expectMarks,
  expectShown,
  labels,
  linkOf,
  open,
  readDeal,
} from './support/game';
import { SUGURU, TAKUZU, useMore, winByKeyboard, won } from './support/game';
import { expect, test } from './support/test';

async function startOwnGame(page) {
  await open(page, '/takuzu/');
  await page.keyboard.press('1');
  await expect(button(page, 'Undo')).toBeEnabled();
  return labels(page);
}

const expectBoard = (page, expected) => expect.poll(() => labels(page)).toEqual(expected);
const solvedRow = (page) =>
  page
    .getByRole('row', { name: /^6×6 Easy/ })
    .getByRole('cell')
    .nth(1);

test('a game is found again after another size, a new puzzle, a reload and the home page', async ({
  page,
}) => {
  const own = await startOwnGame(page);
  await page.getByLabel('Size', { exact: true }).selectOption('10×10');
  await expect(board(page)).toHaveAccessibleName(/10 by 10/);
  await page.getByLabel('Size', { exact: true }).selectOption('6×6');
  await expectBoard(page, own);
  await button(page, 'New puzzle').click();
  await button(page, 'Take back').click();
  await expectBoard(page, own);
  await page.reload();
  await expectBoard(page, own);
  await page.goto('/');
  await page.getByRole('link', { name: 'Takuzu 6×6' }).click();
  await expectBoard(page, own);
});

test('a shared link gives a friend the same puzzle and number', async ({ page, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '/takuzu/');
  await useMore(page, 'Share');
  await expect(page.getByText('Link copied.')).toBeVisible();
  const friend = await browser.newPage();
  await open(friend, await page.evaluate(() => navigator.clipboard.readText()));
  const { puzzle } = await readDeal(page);
  await expectShown(friend).toEqual(puzzle);
  for (const each of [page, friend])
    await expect(each.getByText(`No. ${CORES.takuzu.puzzleNumber(puzzle)}`)).toBeVisible();
  await friend.close();
});

test('a friend’s link, whole, cut or improper, leaves the player’s game alone', async ({ page }) => {
  const own = await startOwnGame(page);
  await page.goto(`${linkOf(TAKUZU)}).`);
  await expectMarks(page, '....0. 00.1..');
  await page.keyboard.press('1');
  await page.goBack();
  await expectBoard(page, own);
  await page.goForward();
  await button(page, 'My game').click();
  await expectBoard(page, own);

  const empty = { puzzle: { ...TAKUZU.puzzle, givens: Array(36).fill(null) } };
  for (const [link, message] of [
    [linkOf(TAKUZU).slice(0, -3), /cut short or mistyped/],
    [linkOf(empty), /does not have exactly one solution/],
  ]) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toHaveText(message);
    await button(page, 'My game').click();
    await expectBoard(page, own);
  }
  await page.goto(linkOf(SUGURU).replace('suguru', 'takuzu'));
  await expect(board(page)).toHaveAccessibleName(/^Suguru/);
});

test('two tabs follow one game, and keep each other’s statistics', async ({ page, context }) => {
  await open(page, '/takuzu/');
  const other = await context.newPage();
  await open(other, '/takuzu/');
  await winByKeyboard(page);
  await button(other, 'Next puzzle').click();
  await expect(button(other, 'Undo')).toBeDisabled();
  await winByKeyboard(other);
  await page.getByRole('link', { name: 'Statistics' }).click();
  await expect(solvedRow(page)).toHaveText('2');
});

async function exportFrom(page) {
  await page.getByRole('link', { name: 'Statistics' }).click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export progress' }).click();
  return (await downloading).path();
}

async function importInto(page, file) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import progress' }).click();
  await (await choosing).setFiles(file);
}

test('an export moves to another device once, and a wrong file changes nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, '/takuzu/');
  await winByKeyboard(page);
  const exported = await exportFrom(page);

  const device = await browser.newPage();
  await device.goto(`${baseURL}/stats/`);
  const photo = { name: 'photo.json', mimeType: 'application/json', buffer: Buffer.from([255, 216, 255]) };
  for (const [file, message] of [
    [exported, '2 items were added (games, results and lessons).'],
    [exported, 'There was nothing new in this file.'],
    [photo, /not an export/],
  ]) {
    await importInto(device, file);
    await expect(device.getByText(message)).toBeVisible();
    await expect(solvedRow(device)).toHaveText('1');
  }
  await device.close();
});

test('a puzzle played differently on two devices keeps both attempts', async ({ page, browser, baseURL }) => {
  await open(page, TAKUZU);
  for (const key of ['1', 'ArrowRight', '1']) await page.keyboard.press(key);
  const exported = await exportFrom(page);
  const device = await browser.newPage();
  await open(device, baseURL + linkOf(TAKUZU));
  await device.keyboard.press('0');
  await device.getByRole('link', { name: 'Statistics' }).click();
  await importInto(device, exported);
  await expect(device.getByText('Both attempts are kept')).toBeVisible();
  await expect(device.getByText('2 attempts')).toBeVisible();
  await device.getByRole('link', { name: 'Takuzu 6×6' }).click();
  await expectMarks(device, '11..0.');
  await button(device, 'Switch').click();
  await expectMarks(device, '0...0.');
  await device.close();
});

test('a solved puzzle that is restarted comes back, at once or after a reload', async ({ page }) => {
  await open(page, TAKUZU);
  await winByKeyboard(page);
  await useMore(page, 'Restart');
  await button(page, 'Take back').click();
  await expect(won(page)).toBeVisible();
  await useMore(page, 'Restart');
  await page.reload();
  await expectMarks(page, '....0.');
  await useMore(page, 'Switch to other attempt');
  await expect(won(page)).toBeVisible();
});

test('an earlier own game opens beside the current one, and can be removed and put back', async ({
  page,
}) => {
  const earlier = await startOwnGame(page);
  await button(page, 'New puzzle').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('0');
  const current = await labels(page);
  await page.getByRole('link', { name: 'Statistics' }).click();
  const games = page.getByRole('link', { name: 'Takuzu 6×6' });
  await page
    .getByRole('button', { name: /^Remove/ })
    .last()
    .click();
  await expect(games).toHaveCount(1);
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect(games).toHaveCount(2);
  await expect(page.getByText(/% filled · \d+\s\w+,\s\d+:\d\d$/)).toHaveCount(2);
  await games.last().click();
  await expectBoard(page, earlier);
  await expect(page.getByText('Earlier game')).toBeVisible();
  await button(page, 'My game').click();
  await expectBoard(page, current);
});

test('the browser is asked to keep storage once there is progress, and its answer is shown', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
    navigator.storage.persisted = async () => window.asked > 0;
  });
  await open(page, '/takuzu/');
  await page.getByRole('link', { name: 'Statistics' }).click();
  await page.getByText('Keep it safe').click();
  await expect(page.getByText(/Safari deletes it after seven days/)).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await page.goBack();
  await expect(board(page)).toBeVisible();
  await board(page).locator('[tabindex="0"]').press('1');
  await page.getByRole('link', { name: 'Statistics' }).click();
  await page.getByText('Keep it safe').click();
  await expect(page.getByText('This browser has agreed')).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

for (const [state, spoil] of Object.entries({
  full: () => {
    let filler = '';
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.filler = filler + 'x'.repeat(step);
        filler += 'x'.repeat(step);
      } catch {
        // Smaller steps fill what is left.
      }
    }
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  },
})) {
  test(`with storage ${state} the game plays, and says so once`, async ({ page }) => {
    await page.addInitScript(spoil);
    await open(page, '/takuzu/');
    const notice = page.locator('.pz-toast', { hasText: 'storage is full or blocked' });
    await notice.getByRole('button', { name: 'Close' }).click();
    await winByKeyboard(page);
    await expect(notice).toBeHidden();
  });
}

test('damaged and newer records are reported and kept, and the game is whole', async ({ page }) => {
  const own = await startOwnGame(page);
  const records = { 'puzzles:settings': '{"version":1,"the', 'puzzles:game:takuzu:x': '{"version":9}' };
  await page.addInitScript((spoilt) => Object.assign(localStorage, spoilt), records);
  await page.reload();
  await expectBoard(page, own);
  await expect(page.getByText(/was damaged/)).toBeVisible();
  await expect(page.getByText(/comes from a later version/)).toBeVisible();
  const kept = await page.evaluate(() => Object.values(localStorage));
  expect(kept).toEqual(expect.arrayContaining(Object.values(records)));
});

test('puzzles and hints still come when the worker cannot load', async ({ page, context }) => {
  await context.route('**/workers/**', (route) => route.abort());
  await open(page, '/suguru/');
  await button(page, 'Hint').click();
  await expect(button(page, 'Show me why')).toBeVisible();
});

test('with no generator to be had there is a message and a way on', async ({ page, context }) => {
  await open(page, '/takuzu/');
  await page.getByRole('link', { name: 'Suguru', exact: true }).first().hover();
  await page.waitForLoadState('networkidle');
  await context.route('**/*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Suguru', exact: true }).first().click();
  await expect(page.getByRole('alert')).toHaveText('The puzzle could not be loaded.');
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await expect(board(page)).toBeVisible();
});

test('a hint asked for just after New puzzle is about the new puzzle, however slow the worker', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      setTimeout(() => postMessage.apply(this, message), 1500);
    };
  });
  await open(page, '/suguru/');
  const first = await labels(page);
  await button(page, 'New puzzle').click();
  await button(page, 'Hint').click();
  await expect(button(page, 'Show me why')).toBeVisible();
  expect(await labels(page)).not.toEqual(first);
});

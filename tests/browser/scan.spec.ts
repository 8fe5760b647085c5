import { encode } from '@puzzles/games';
import { simulate } from '../../packages/scan/src/testing/simulate';
import { expectFitting, SCREENS } from './support/boxes';
import { centreOf, fingerOn, nameOf, SUGURU, TAKUZU, WITH_SIGNS, writeDraft } from './support/game';
import { expectAxeClean, settled } from './support/pages';
import { dropFiles, pasteFile, pageWith, sideways, smudged } from './support/pictures';
import { expect, test, untilReady } from './support/static-host';

// Reading a picture is long loops over its pixels, which do repay V8's optimising compilers.
test.use({
  launchOptions: async ({ launchOptions }, use) =>
    use({ ...launchOptions, args: launchOptions.args.filter((arg) => !arg.includes('--max-opt')) }),
});

const ADJUST = 'Adjust corners';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const cell = (page, index) => page.locator(`[data-cursor] [data-cell="${index}"]`);
const marks = (page, where) =>
  page.locator(`${where} [data-doubt]`).evaluateAll((all) => all.map(({ dataset }) => Number(dataset.doubt)));

/** The address holds exactly this draft, and nothing else. */
const expectDraft = (page, puzzle) =>
  expect.poll(() => new URL(page.url()).hash).toBe(`#${writeDraft(puzzle)}`);

async function openSolver(page, address) {
  await page.goto(address);
  await settled(page);
}

/** Whether a reload would ask first. */
const warnsOfLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function choose(page, name, file) {
  const asking = page.waitForEvent('filechooser');
  await button(page, name).click();
  const chooser = await asking;
  const capture = await chooser.element().getAttribute('capture');
  await chooser.setFiles(file);
  return capture;
}

test.describe('on a phone', () => {
  test.use({ viewport: SCREENS[1], hasTouch: true, isMobile: true });

  test('a smudged photo is read, its doubt is mended, and the solution is stepped through', async ({
    page,
  }) => {
    const photo = await simulate({
      seed: 2,
      game: 'suguru',
      style: 'thin-lines',
      size: { width: 6, height: 6 },
    });
    const { puzzle } = photo;
    // All three hold givens: one cell on its own, and two neighbours.
    const [hidden, ...pair] = [0, 19, 20];
    const name = nameOf(hidden, puzzle.width);
    await openSolver(page, '/solver/');
    await button(page, 'Photo').tap();
    await expect(page.getByText('The picture never leaves your device')).toBeVisible();
    expect(await choose(page, 'Take a photo', await smudged(photo, [hidden, ...pair]))).toBe('environment');

    await expect(page.getByText(`Is ${name} right?`)).toBeVisible();
    await expect(cell(page, hidden)).toBeFocused();
    await expect(cell(page, hidden)).toHaveAccessibleDescription(/^Doubtful/);
    const doubts = await marks(page, '.board');
    expect(await marks(page, '[data-picture]')).toEqual(doubts);
    const [board, picture] = await Promise.all(
      ['.board [role=grid]', '[data-picture] canvas'].map((part) => page.locator(part).boundingBox()),
    );
    expect(picture).toEqual({ ...board, y: expect.any(Number) });
    expect(picture.y).toBeGreaterThan(board.y + board.height);
    await expectFitting(page.locator('.screen').locator('select, .board, .explanation, .close-up, button'));
    await expectAxeClean(page);
    expect(await warnsOfLeaving(page)).toBe(true);
    const asking = page
      .waitForEvent('dialog')
      .then((dialog) => dialog.dismiss().then(() => dialog.message()));
    await page.locator('header a').first().dispatchEvent('click');
    expect(await asking).toMatch(/^3 doubtful cells.*Leave/);

    // A digit ends its doubt, even a wrong one, and the next doubt comes by itself.
    const key = (digit) =>
      page
        .getByRole('group', { name: 'Keypad' })
        .getByRole('button')
        .nth(digit - 1);
    await key(9).tap();
    await expect.poll(() => marks(page, '.board')).toEqual(pair);
    await expect(page.getByText('No border between B4 and C4?')).toBeVisible();
    await button(page, 'Add border').tap();
    await expect(page.locator('[data-doubt]')).toHaveCount(0);
    await expect(page).not.toHaveURL(new RegExp(`borders=${writeDraft(puzzle).get('borders')}`));
    await button(page, 'Undo').tap();
    await button(page, 'It’s right').press('Enter');

    // The analysis needs the board again, and tells what else may be amiss.
    await button(page, 'Show the picture').tap();
    expect(await page.locator('.board canvas').boundingBox()).toEqual(board);
    await button(page, 'Solve').tap();
    await page.getByText('What else may be wrong?').tap();
    await expect(page.getByText('The board was read as 6×6.')).toBeVisible();
    await expect(page.locator('.board canvas')).toHaveCount(0);
    await cell(page, hidden).tap();
    await key(puzzle.givens[hidden]).tap();
    // If that is the digit that was read, the cell is in doubt again.
    if ((await marks(page, '.board')).length > 0) await button(page, 'It’s right').tap();
    await expect(page.getByText('Nothing left to check.')).toBeVisible();
    await expect(page.locator('[data-doubt]')).toHaveCount(0);
    await expectDraft(page, puzzle);
    expect(await warnsOfLeaving(page)).toBe(false);

    await button(page, 'Solve').tap();
    await expect(page).toHaveURL(/step=0$/);
    await page.goBack();
    await expect(button(page, 'Show the picture')).toBeInViewport();
    await page.goForward();
    await button(page, 'Next').tap();
    await expect(page.getByText(/^Step 1 of/).first()).toBeVisible();
    await button(page, 'Solution').tap();
    await expect(page.getByText('Every cell is filled')).toBeVisible();
    await button(page, 'Remove picture').tap();
    await expect(page.locator('canvas')).toHaveCount(0);
    await expect(page.getByRole('link', { name: 'Play this puzzle' })).toHaveAttribute(
      'href',
      new RegExp(encode(puzzle)),
    );
  });

  test('bad files get their messages and keep the draft, and corners choose another puzzle', async ({
    page,
  }) => {
    const { file, corners } = await pageWith(SUGURU.puzzle, TAKUZU.puzzle);
    const huge = Buffer.from(file.buffer);
    huge.writeUInt32BE(100_000, 16);
    huge.writeUInt32BE(100_000, 20);
    await openSolver(page, `/solver/#${writeDraft(WITH_SIGNS.puzzle)}`);
    await button(page, 'Photo').tap();
    const picker = page.locator('[type=file]').last();
    for (const [bytes, message] of [
      ['1 . . 0', /^This file is not a picture/],
      [file.buffer.subarray(0, 40), /damaged/],
      ['%PDF-1.7', /Take a screenshot/],
      [huge, /limit is 50 megapixels/],
      ['\0\0\0\x18ftypheic\0\0\0\0mif1heic', /HEIC picture\. Save it as JPEG or PNG/],
    ]) {
      await picker.setInputFiles({ ...file, buffer: Buffer.from(bytes) });
      await expect(page.getByRole('alert')).toHaveText(message);
    }
    await picker.setInputFiles((await pageWith()).file);
    await expect(page.getByRole('alert')).toHaveText(/^No puzzle was found/);
    await expect(page.getByText('not handwriting')).toBeVisible();
    await expect(button(page, 'Adjust corners')).toBeFocused();
    await expectDraft(page, WITH_SIGNS.puzzle);

    await picker.setInputFiles(file);
    await expectDraft(page, SUGURU.puzzle);
    await expect(button(page, ADJUST)).toBeInViewport();
    await button(page, ADJUST).tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await button(page, ADJUST).tap();
    const shown = await page.locator('dialog canvas').boundingBox();
    const finger = await fingerOn(page);
    const handles = await page.getByRole('button', { name: / corner, / }).all();
    const frame = page.getByRole('button', { name: /^Whole frame/ });
    const left = async () => (await centreOf(handles[0])).x;
    const first = await left();
    await page.touchscreen.tap(shown.x + 0.8 * shown.width, shown.y + shown.height / 2);
    await expect.poll(left).toBeGreaterThan(first + 50);
    const tapped = await left();
    const inside = { x: tapped + 60, y: shown.y + shown.height / 2 };
    await finger.down(inside);
    await finger.move({ ...inside, x: inside.x - 30 });
    await finger.up();
    await expect.poll(left).toBeCloseTo(tapped - 30, 0);
    await frame.press('Shift+ArrowRight');
    expect(await left()).toBeGreaterThan(tapped - 25);
    // A frame that was moved as a whole need not fit.
    await button(page, 'Read again').tap();
    await expectDraft(page, TAKUZU.puzzle);
    await button(page, ADJUST).tap();
    for (const [index, { x, y }] of corners[1].entries()) {
      await finger.down(await centreOf(handles[index]));
      await finger.move({ x: shown.x + x * shown.width + 1, y: shown.y + y * shown.height - 1 });
      await expect(page.locator('.magnifier')).toBeVisible();
      await finger.up();
    }
    const before = await centreOf(handles[0]);
    await handles[0].press('ArrowLeft');
    expect((await centreOf(handles[0])).x).toBeLessThan(before.x);
    await expectAxeClean(page);
    for (const isWide of [false, true, false, true]) {
      await button(page, 'Turn').press('Enter');
      const { width, height } = await page.locator('dialog canvas').boundingBox();
      expect(width > height).toBe(isWide);
    }
    await page.getByRole('dialog').getByLabel('Game').selectOption('takuzu');
    await button(page, 'Read again').tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectDraft(page, TAKUZU.puzzle);

    await button(page, 'Undo').press('Enter');
    await expect(page.locator('[data-picture]')).toHaveCount(0);
    await button(page, 'Undo').press('Enter');
    await expectDraft(page, WITH_SIGNS.puzzle);
  });
});

test('screenshots of our own boards, in both themes, are read back from a paste or a drop', async ({
  page,
}) => {
  await openSolver(page, '/solver/');
  const shots = [];
  for (const { puzzle } of [WITH_SIGNS, SUGURU]) {
    await page.evaluate((hash) => (location.hash = hash), writeDraft(puzzle).toString());
    await expect(page.getByLabel('Game')).toHaveValue(puzzle.game);
    await settled(page);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      shots.push({
        puzzle,
        file: { name: 'image.png', mimeType: 'image/png', buffer: await page.screenshot() },
      });
    }
  }
  const expectRead = async ({ puzzle }) => {
    await expectDraft(page, puzzle);
    // The editor's cursor draws heavy lines round a Suguru's first cell, which may fairly be doubted.
    const atCursor = puzzle.game === 'suguru' ? [0, 1, puzzle.width] : [];
    expect((await marks(page, '.board')).filter((doubt) => !atCursor.includes(doubt))).toEqual([]);
  };
  const [lightTakuzu, darkTakuzu, lightSuguru, darkSuguru] = shots;

  // A lack of connection shows before a picture is chosen.
  await page.route('**/scanner-worker-*', (route) => route.abort(), { times: 1 });
  await button(page, 'Photo').click();
  await expect(page.getByRole('alert')).toHaveText(/needs a connection the first time/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  // Next the scanner does not arrive, and then it cannot be had.
  const held = new Promise((hold) => page.route('**/scanner-worker-*', hold, { times: 1 }));
  await dropFiles(page, darkTakuzu.file);
  await held;
  await expect(page.getByRole('progressbar', { name: 'Reading the picture…' })).toBeVisible();
  await button(page, 'Cancel').press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.route('**/scanner-worker-*', (route) => route.abort(), { times: 1 });
  await pasteFile(page, lightTakuzu.file);
  await expect(page.getByRole('alert')).toHaveText(/needs a connection the first time/);
  await expectDraft(page, SUGURU.puzzle);
  await button(page, 'Try again').click();
  await expectRead(lightTakuzu);
  await expect(page.getByText('Read with no doubts.')).toBeVisible();
  const [board, picture] = await Promise.all(
    ['.board [role=grid]', '[data-picture] canvas'].map((part) => page.locator(part).boundingBox()),
  );
  expect(picture).toEqual({ ...board, x: expect.any(Number) });
  // A sign that was read must not be drawn over the picture's own.
  await expect(page.locator('.board .pz-sign')).not.toHaveCount(0);
  await expect(page.locator('[data-picture] .pz-sign')).toHaveCount(0);
  await page.getByLabel('Game').selectOption('suguru');
  await expect(page.locator('[data-picture]')).toHaveCount(0);
  await dropFiles(page, darkSuguru.file);
  await expectRead(darkSuguru);
  await button(page, 'Paste or open').click();
  await pasteFile(page, darkTakuzu.file);
  await expectRead(darkTakuzu);
  // The later of two pictures wins.
  await dropFiles(page, lightTakuzu.file, lightSuguru.file);
  await expectRead(lightSuguru);

  // A spreadsheet puts a picture of its cells beside their text.
  await pasteFile(page, lightSuguru.file, '1\t.\n.\t.');
  await expect(page).toHaveURL(/#takuzu=2x2&givens=1---/);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the scanner is fetched on first use and then works offline, and no picture is sent', async ({
    page,
    context,
    host,
    network,
  }) => {
    const isScanner = (path) => path.includes('scanner-worker');
    const versionsWithScanner = () =>
      page.evaluate(async () => {
        const lists = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return lists.filter((list) => list.some(({ url }) => url.includes('scanner-worker'))).length;
      });
    const upright = await pageWith(SUGURU.puzzle);
    const turned = await sideways((await pageWith(TAKUZU.puzzle)).file);
    await openSolver(page, host.url('/solver/'));
    await untilReady(page);
    expect(host.served.filter(isScanner)).toEqual([]);

    const requests = [];
    host.server.on('request', ({ method, url }) => requests.push(`${method} ${url}`));
    context.on('request', (request) =>
      requests.push(`${request.method()} ${request.url().replace(host.url(''), '')}`),
    );
    await button(page, 'Paste or open').click();
    await choose(page, 'Open a file', upright.file);
    await expectDraft(page, SUGURU.puzzle);
    await expect.poll(versionsWithScanner).toBe(1);
    expect(requests.filter(isScanner)).not.toEqual([]);
    expect(requests.filter((request) => !host.files.has(request.replace(/^GET /, '')))).toEqual([]);

    // The new version must bring its own scanner, since the old one's files are dropped.
    host.publishUpdate();
    await page.evaluate(async () => {
      const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await taken;
    });
    expect(await versionsWithScanner()).toBe(2);

    await network(false);
    await page.reload();
    await settled(page);
    await expect(page.locator('canvas')).toHaveCount(0);
    await dropFiles(page, turned);
    await expectDraft(page, TAKUZU.puzzle);
  });
});

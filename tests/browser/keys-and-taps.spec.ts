import { generate } from '@puzzles/games';
import {
  board,
  button,
  cell,
  centreOf,
  expectMarks,
  fingerOn,
  labels,
  open,
  SUGURU,
  TAKUZU,
  tool,
  useTool,
} from './support/game';
import { filled, heard, test } from './support/host';
import { preload, savedGame } from './support/saved';
import { expect, PHONE } from './support/test';

const cursor = (page) => board(page).locator('[aria-selected=true]');
const list = (page, name) => page.getByLabel(name, { exact: true });

/** Whether a cell is wholly inside the frame that its board pans in. */
const isInFrame = (locator) =>
  locator.evaluate((element) => {
    const [inner, outer] = [element, element.closest('.pz-frame')].map((box) => box.getBoundingClientRect());
    return (
      inner.left >= outer.left &&
      inner.right <= outer.right &&
      inner.top >= outer.top &&
      inner.bottom <= outer.bottom
    );
  });

/** A key scrolls the page over several frames, and a jump made during them can cancel the next key's scroll. */
const scrollComesToRest = (page) =>
  page.evaluate(async () => {
    for (let stillFrames = 0; stillFrames < 5;) {
      const before = scrollY;
      await new Promise(requestAnimationFrame);
      stillFrames = scrollY === before ? stillFrames + 1 : 0;
    }
  });

/** Moves a finger in small steps, as a real one does. */
async function swipe(page, from, right, down, { rest = 0 } = {}) {
  const finger = await fingerOn(page);
  await finger.down(from);
  await page.waitForTimeout(rest);
  for (let step = 1; step <= 10; step++)
    await finger.move({ x: from.x + (right * step) / 10, y: from.y + (down * step) / 10 });
  await finger.up();
}

/** Two taps that the page sees 100 ms apart, however slow the machine is. `between` waits for the first one's effect. */
async function doubleTap(page, locator, between) {
  const point = await centreOf(locator);
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  async function tap(delay) {
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp: start + delay,
    });
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: start + delay + 0.03,
    });
  }
  await tap(0);
  await between();
  await tap(0.13);
  // Nothing is expected to happen, so there is nothing to wait for but time.
  await page.waitForTimeout(200);
}

test.describe('keys', () => {
  test('after a size is picked, 1 and H play on the new board', async ({ page }) => {
    await open(page, '/takuzu/');
    for (const size of ['10', '8']) {
      await list(page, 'Size').focus();
      await list(page, 'Size').selectOption(size);
      await expect(board(page)).toHaveAccessibleName(`Takuzu, ${size} by ${size}`);
      await expect(cursor(page)).toBeFocused();
    }
    await page.keyboard.press('1');
    await expect(cursor(page)).toHaveAccessibleName(/, disc/);
    await page.keyboard.press('h');
    await expect(page.locator('[part=hint]')).toBeVisible();
    await expect(list(page, 'Size')).toHaveValue('8');
    await expect(list(page, 'Level')).toHaveValue('easy');
  });

  test('the arrows go on through a list, and letters and digits play from there', async ({ page }) => {
    await open(page, '/takuzu/');
    await list(page, 'Size').focus();
    for (const size of [8, 10]) {
      await page.keyboard.press('ArrowDown');
      await expect(board(page)).toHaveAccessibleName(`Takuzu, ${size} by ${size}`);
    }
    await page.keyboard.press('1');
    await expect(cursor(page)).toHaveAccessibleName(/, disc/);
    await list(page, 'Level').focus();
    await page.keyboard.press('h');
    await expect(page.locator('[part=hint]')).toBeVisible();
    await expect(list(page, 'Level')).toHaveValue('easy');
  });

  test('after More is closed by mouse, Space plays and does not open it again', async ({ page }) => {
    await open(page, TAKUZU);
    await tool(page, 'more').click();
    await button(page, 'Close').click();
    await expect(cursor(page)).toBeFocused();
    await page.keyboard.press('Space');
    await expectMarks(page, '1...0.');
  });

  test('a board that is scrolled out of sight leaves keys to the page', async ({ page }) => {
    await open(page, TAKUZU);
    await cell(page, 'A1').focus();
    const before = await labels(page);
    // At 400 px the lower half of the board still shows, but not the cursor.
    for (const top of [400, 2000]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      await scrollComesToRest(page);
      await page.keyboard.press('Space');
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top + 400);
      await scrollComesToRest(page);
    }
    await page.keyboard.press('1');
    expect(await labels(page)).toEqual(before);
  });

  test('an entry in a cell that is just off the screen brings the cell back', async ({ page }) => {
    await open(page, TAKUZU);
    await page.evaluate(() => scrollTo(0, 400));
    await page.keyboard.press('1');
    await expectMarks(page, '1...0.');
    await expect(cell(page, 'A1')).toBeInViewport({ ratio: 0.9 });
  });
});

test('a double click on Resume paints no cell, and one on Undo undoes twice', async ({ page }) => {
  await open(page, TAKUZU);
  for (const key of ['1', 'ArrowRight', '1', 'p']) await page.keyboard.press(key);
  await button(page, 'Resume').dblclick();
  await expectMarks(page, '11..0. 00.1.. 1.1... ....1. 1..... ..1...');
  await tool(page, 'undo').dblclick();
  await expectMarks(page, '....0.');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a double tap on Resume paints no cell, and a later tap there does', async ({ page }) => {
    await open(page, TAKUZU);
    const before = await labels(page);
    await button(page, 'Pause').tap();
    const { x, y } = await centreOf(button(page, 'Resume'));
    await doubleTap(page, button(page, 'Resume'), () => expect(board(page)).toBeVisible());
    expect(await labels(page)).toEqual(before);
    await page.waitForTimeout(400);
    await page.touchscreen.tap(x, y);
    await expect.poll(() => labels(page)).not.toEqual(before);
  });

  test('two quick taps with a key between them both count', async ({ page }) => {
    await open(page, TAKUZU);
    const before = await labels(page);
    await button(page, 'Pause').tap();
    await doubleTap(page, button(page, 'Resume'), async () => {
      await expect(board(page)).toBeVisible();
      await page.keyboard.press('ArrowRight');
    });
    await expect
      .poll(async () => (await labels(page)).filter((label, at) => label !== before[at]))
      .toHaveLength(1);
  });

  test('a double tap on Hint, Show me why or Apply takes one step', async ({ page }) => {
    await open(page, SUGURU);
    await doubleTap(page, tool(page, 'hint'), () => expect(button(page, 'Show me why')).toBeVisible());
    await doubleTap(page, button(page, 'Show me why'), () => expect(button(page, 'Apply')).toBeVisible());
    await page.waitForTimeout(400);
    await expect(tool(page, 'undo')).toHaveAttribute('aria-disabled', 'true');
    await doubleTap(page, button(page, 'Apply'), () => expect(tool(page, 'undo')).toBeVisible());
    await tool(page, 'undo').tap();
    await expect(tool(page, 'undo')).toHaveAttribute('aria-disabled', 'true');
    await expect(page.locator('[part=cover]')).toBeHidden();
  });

  test('a double tap on Check leaves its answer, and one on More leaves it open', async ({ page }) => {
    await open(page, SUGURU);
    const answer = page.getByText('No mistakes so far.');
    await doubleTap(page, tool(page, 'more'), () => expect(page.getByRole('dialog')).toBeVisible());
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(page.getByRole('dialog').getByRole('switch', { checked: true })).toHaveCount(0);
    await page.waitForTimeout(400);
    await doubleTap(page, tool(page, 'check'), () => expect(answer).toBeVisible());
    await expect(answer).toBeVisible();
  });

  test('a swipe over an embedded Takuzu scrolls the page; sideways or after a long press it paints', async ({
    page,
    host,
  }) => {
    await host.open(
      `<meta name="viewport" content="width=device-width">${host.script}<takuzu-board size="6" seed="1"></takuzu-board><p style="height: 200vh">`,
    );
    await heard(page, 'ready', 1);
    const element = page.locator('takuzu-board');
    await element.evaluate((takuzu, puzzle) => (takuzu.puzzle = puzzle), TAKUZU.puzzle);
    await expectMarks(page, '....0. 00.1..');
    await swipe(page, await centreOf(cell(page, 'A1')), 160, 0);
    await expectMarks(page, '11110.');
    await swipe(page, await centreOf(cell(page, 'F1')), 0, 110, { rest: 700 });
    await expectMarks(page, '111100 00.1.0 1.1..0');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe(page, await centreOf(cell(page, 'D6')), 0, -150);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await filled(element)).toBe(7);
  });

  test('a Suguru without controls is played by tapping the chosen cell again', async ({ page, host }) => {
    await host.open(
      `<meta name="viewport" content="width=device-width">${host.script}<suguru-board controls="none"></suguru-board>`,
    );
    await heard(page, 'ready', 1);
    await page.locator('suguru-board').evaluate((suguru, puzzle) => (suguru.puzzle = puzzle), SUGURU.puzzle);
    await expectMarks(page, '2.... ..... 2...4');
    for (const value of ['empty', '1', '2', '3', 'empty']) {
      await cell(page, 'A2').tap();
      await expect(cell(page, 'A2')).toHaveAccessibleName(new RegExp(`^A2, ${value},`));
    }
  });

  test('in focus mode a large Takuzu pans under a swipe, and holds still under taps at its edge', async ({
    page,
  }) => {
    const deal = generate({ game: 'takuzu', size: 20, level: 'easy', seed: 1 });
    await preload(page, await savedGame(deal));
    await open(page, '/takuzu/');
    await useTool(page, 'focus');
    await expect(page.locator('[data-finger-paints=never]')).toBeVisible();
    expect((await cell(page, 'A1').boundingBox()).width).toBeGreaterThanOrEqual(32);

    const row = deal.puzzle.givens.findIndex(
      (given, index) => given === null && index % 20 === 9 && index > 60,
    );
    const atEdge = board(page).locator(`[data-cell="${row}"]`);
    const { x, y } = await centreOf(atEdge);
    for (const piece of ['disc', 'ring']) {
      await page.touchscreen.tap(x, y);
      await expect(atEdge).toHaveAccessibleName(new RegExp(`, ${piece}`));
      await page.waitForTimeout(100);
      expect(await centreOf(atEdge)).toEqual({ x, y });
    }

    const entries = async () => (await labels(page)).map((label) => label.split(', ')[1]);
    const before = await entries();
    await swipe(page, { x, y }, -200, 0);
    await expect.poll(async () => (await centreOf(atEdge)).x).toBeLessThan(x - 100);
    expect(await entries()).toEqual(before);
  });

  test('a large board pans to the cursor when the phone is turned, and to what Check finds', async ({
    page,
  }) => {
    const deal = generate({ game: 'suguru', size: 15, level: 'easy', seed: 1 });
    const last = deal.puzzle.givens.findLastIndex(
      (given, index) => given === null && deal.solution[index] > 1,
    );
    const grid = deal.puzzle.givens.with(last, 1);
    await preload(page, await savedGame(deal, { grid }, { markWrongDigits: false }));
    await open(page, '/suguru/');
    await useTool(page, 'focus');
    await cell(page, 'B8').tap();
    await page.setViewportSize({ width: 740, height: 280 });
    await expect.poll(() => isInFrame(cell(page, 'B8'))).toBe(true);

    const wrong = board(page).locator(`[data-cell="${last}"]`);
    // The second time, the cursor is on the digit already and the player has panned away.
    for (let round = 0; round < 2; round++) {
      await page.locator('.pz-play .pz-frame').evaluate((frame) => frame.scrollTo(0, 0));
      expect(await isInFrame(wrong)).toBe(false);
      await page.waitForTimeout(400);
      await tool(page, 'more').tap();
      await page.waitForTimeout(400);
      await tool(page, 'check').tap();
      await expect(wrong).toHaveAccessibleName(/wrong digit/);
      await expect.poll(() => isInFrame(wrong)).toBe(true);
    }
  });

  test('under a short hint the keypad stays, and the cursor shows where its digit goes', async ({ page }) => {
    // The first hint of this daily is that A1 is a region of its own.
    await page.clock.setFixedTime(new Date('2026-12-25T12:00'));
    await open(page, '/suguru/daily/');
    await tool(page, 'hint').tap();
    await expect(button(page, 'Show me why')).toBeVisible();
    await cell(page, 'G8').tap();
    await expect(cell(page, 'G8')).toHaveCSS('outline-style', 'solid');
    await button(page, 'Show me why').tap();
    await expect(button(page, 'Apply')).toBeVisible();
    await button(page, '1').tap();
    await expect(page.locator('[part=hint]')).toBeHidden();
    await expectMarks(page, '1.');
  });

  test('leaving an embedded game’s focus mode returns to the same place in the article', async ({
    page,
    host,
  }) => {
    const text = '<p style="height: 200vh">Text</p>';
    await host.open(
      `<meta name="viewport" content="width=device-width">${host.script}${text}<suguru-board daily></suguru-board>${text}`,
    );
    await heard(page, 'ready', 1);
    await page.locator('suguru-board').evaluate((element) => scrollTo(0, element.offsetTop + 30));
    const before = await board(page).boundingBox();
    await useTool(page, 'focus');
    await expect(button(page, 'Exit')).toBeVisible();
    await page.waitForTimeout(200);
    await button(page, 'Exit').tap();
    await expect(page.locator('[data-focus-mode]')).toHaveCount(0);
    await expect.poll(() => board(page).boundingBox()).toEqual(before);
  });

  for (const allow of ['fullscreen', '']) {
    test(`in an iframe higher than the screen, focus mode shows board and buttons (allow="${allow}")`, async ({
      page,
      host,
      baseURL,
    }) => {
      await host.open(`<meta name="viewport" content="width=device-width"><body style="margin: 0 0 100vh">
        <iframe src="${baseURL}/embed/suguru/?daily" width="340" height="900" allow="${allow}"></iframe>`);
      const frame = page.frameLocator('iframe');
      await useTool(frame, 'focus');
      await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(allow !== '');
      for (const name of ['Exit', '1', 'Pause'])
        await expect(button(frame, name)).toBeInViewport({ ratio: 0.99 });
      await button(frame, 'Exit').tap();
      await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
    });
  }

  test('Back closes More together with focus mode', async ({ page }) => {
    await open(page, SUGURU);
    await useTool(page, 'focus');
    await page.waitForTimeout(400);
    await tool(page, 'more').tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.locator('[data-focus-mode]')).toHaveCount(0);
  });

  test('a board that fits does not pan', async ({ page }) => {
    for (const game of ['suguru', 'takuzu']) {
      await open(page, `/${game}/`);
      const overflow = (frame) => [
        frame.scrollWidth - frame.clientWidth,
        frame.scrollHeight - frame.clientHeight,
      ];
      expect(await page.locator('.pz-play .pz-frame').evaluate(overflow)).toEqual([0, 0]);
    }
  });
});

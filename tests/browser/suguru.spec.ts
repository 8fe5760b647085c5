import { board, button, cell, centreOf, CORES, expectMarks, fingerOn } from './support/game';
import { changeSetting, litDigits, open, readDeal, SUGURU, useMore, winByKeyboard } from './support/game';
import { expect, PHONE, test } from './support/test';

const keypad = (page) => page.getByRole('group', { name: 'Keypad' });

async function enter(page, name, digit) {
  await cell(page, name).click();
  await button(page, String(digit)).click();
}

test('a new 5×5 is won by keyboard, from the accessible names alone', async ({ page }) => {
  await open(page, '/suguru/');
  await page.getByLabel('Size', { exact: true }).focus();
  await page.keyboard.press('ArrowUp');
  await expect(board(page)).toHaveAccessibleName('Suguru, 5 by 5');
  await expect(board(page).locator('[tabindex="0"]')).toHaveCount(1);
  for (let stop = 0; stop < 3; stop++) await page.keyboard.press('Tab');
  await expect(board(page).locator('[tabindex="0"]')).toBeFocused();
  await winByKeyboard(page);
});

test('the keypad fits the region, and the chosen cell shows what it sees', async ({ page }) => {
  await open(page, SUGURU);
  await cell(page, 'D1').click();
  await expect(keypad(page).getByRole('button', { disabled: false })).toHaveText(['1', '2', 'Erase']);
  await button(page, '2').click();
  await expect(cell(page, 'D1')).toHaveAccessibleName(/^D1, 2, region of D1 with 2 cells/);
  await expect(board(page).locator('[data-shade=region]')).toHaveCount(2);
  await expect(board(page).locator('[data-shade=near]')).toHaveCount(4);
  await expect.poll(() => litDigits(page)).toEqual(['2', '2', '2']);
  await button(page, 'Erase').click();
  await expectMarks(page, '2....');
});

test('a wrong digit is marked at once, or only at Check', async ({ page }) => {
  await open(page, SUGURU);
  await enter(page, 'B1', 3);
  await expect(cell(page, 'B1')).toHaveAccessibleName(/error: wrong digit/);
  await changeSetting(page, 'Show errors', 'Nothing until Check');
  await expect(cell(page, 'B1')).not.toHaveAccessibleName(/error/);
  await useMore(page, 'Check');
  await expect(cell(page, 'B1')).toHaveAccessibleName(/error: wrong digit/);
  await expect(page.getByText('One digit is wrong.')).toBeVisible();
});

test('notes go in by button, N or Shift, on any keyboard', async ({ page }) => {
  await open(page, SUGURU);
  const devtools = await page.context().newCDPSession(page);
  const press = async (key, code) => {
    for (const type of ['keyDown', 'keyUp'])
      await devtools.send('Input.dispatchKeyEvent', { type, key, code });
  };
  await button(page, 'Notes').click();
  await enter(page, 'C2', 1);
  await page.keyboard.press('n');
  await page.keyboard.press('Shift+Digit2');
  await page.keyboard.press('Shift+Numpad3');
  // Shift with keypad 4, as Windows reports it.
  await press('ArrowLeft', 'Numpad4');
  await expect(cell(page, 'C2')).toHaveAccessibleName(/^C2, empty, notes 1, 2, 3 and 4,/);
  // The 3 key of AZERTY.
  await press('"', 'Digit3');
  await expectMarks(page, '2.... ..3..');
});

test('auto notes is one move, notes clear themselves, and a reload keeps all of it', async ({ page }) => {
  await open(page, SUGURU);
  await useMore(page, 'Auto notes');
  await enter(page, 'B1', 1);
  await page.reload();
  await expect(cell(page, 'A2')).toHaveAccessibleName(/note 3,/);
  await button(page, 'Undo').click();
  await expect(cell(page, 'A2')).toHaveAccessibleName(/notes 1 and 3,/);
  await button(page, 'Undo').click();
  await expect(board(page).getByRole('gridcell', { name: /note/ })).toHaveCount(0);
});

test('the switch gives larger regions', async ({ page }) => {
  await open(page, '/suguru/');
  const large = board(page).getByRole('gridcell', { name: /with [67] cells/ });
  await expect(large).toHaveCount(0);
  await page.getByRole('switch', { name: 'Larger regions' }).click();
  await large.first().click();
  await expect(button(page, '6')).toBeVisible();
  expect(CORES.suguru.grade((await readDeal(page)).puzzle)).toBe('easy');
});

test('eight keys that do not fit in one row make two even rows', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page, CORES.suguru.generate({ size: 12, largerRegions: true, seed: 1 }));
  await expect(page.locator('.pz-keypad > *')).toHaveCount(8);
  const tops = await page.locator('.pz-keypad > *').evaluateAll((keys) => keys.map((key) => key.offsetTop));
  expect(tops.filter((top) => top === tops[0])).toHaveLength(4);
});

test('a move redraws only the cells that it changes', async ({ page }) => {
  await open(page, CORES.suguru.generate({ size: 15, level: 'expert', seed: 1 }));
  await useMore(page, 'Auto notes');
  await board(page)
    .getByRole('gridcell', { name: /notes 1/ })
    .nth(60)
    .click();
  const touched = await board(page).evaluateHandle((grid) => {
    const cells = new Set();
    const note = ({ target }) =>
      cells.add((target.closest ? target : target.parentElement).closest('[data-cell]'));
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => changes.forEach(note)).observe(grid, everything);
    return cells;
  });
  await page.keyboard.press('Shift+Digit1');
  await expect.poll(() => touched.evaluate((cells) => cells.size)).toBe(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('focus mode sizes and pans a 15×15, and keeps the cursor in view', async ({ page }) => {
    await open(page, CORES.suguru.generate({ size: 15, seed: 1 }));
    await button(page, 'Focus mode').tap();
    await page.getByRole('slider', { name: 'Cell size' }).fill('56');
    await expect.poll(async () => (await cell(page, 'A1').boundingBox()).width).toBe(56);
    await expect(keypad(page)).toBeInViewport({ ratio: 1 });

    const finger = await fingerOn(page);
    const start = await centreOf(cell(page, 'F4'));
    await finger.down(start);
    for (let step = 1; step <= 8; step++) await finger.move({ x: start.x - 30 * step, y: start.y });
    await finger.up();
    await expect(cell(page, 'A1')).not.toBeInViewport();

    await cell(page, 'H8').focus();
    for (const key of ['End', ...Array(7).fill('ArrowDown')]) await page.keyboard.press(key);
    await expect(cell(page, 'O15')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.keyboard.press('h');
    await button(page, 'Show me why').tap();
    await expect(board(page).locator('[data-mark=focus]')).toBeInViewport({ ratio: 1 });
    await button(page, 'Exit').tap();
    await expect(page.locator('[data-focus-mode]')).toHaveCount(0);
  });
});

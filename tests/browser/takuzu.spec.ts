import { board, button, cell, centreOf, expectMarks, expectShown, fingerOn, nameOf } from './support/game';
import { CORES, open, readDeal, TAKUZU, useMore, won } from './support/game';
import { expect, PHONE, test } from './support/test';

const faulty = (page) => board(page).locator('[aria-invalid]');

async function type(page, from, keys) {
  await cell(page, from).focus();
  for (const key of keys) await page.keyboard.press(key === '>' ? 'ArrowRight' : key);
}

test('a new 6×6 is won by pointer, and leads to the next', async ({ page }) => {
  await open(page, '/takuzu/');
  const { puzzle, solution } = await readDeal(page);
  expect(puzzle.width).toBe(6);
  await expect(page.locator('[data-tool]')).toHaveText(['Undo', 'Redo', 'Counters', 'Hint', 'More']);
  const lesson = page.getByRole('link', { name: 'New here? Learn by playing' });
  await expect(lesson).toHaveAttribute('href', /learn\/takuzu\/$/);
  for (const [index, value] of solution.entries()) {
    if (puzzle.givens[index] !== null) continue;
    await cell(page, nameOf(index, 6)).click({ button: value === 1 ? 'left' : 'right' });
  }
  await expect(won(page)).toBeVisible();
  await expect(page.getByText('Your best time')).toBeVisible();
  await expect(
    page
      .locator('.pz-techniques')
      .getByRole('link', { name: /Pair|Gap|Counting/ })
      .first(),
  ).toBeVisible();

  await useMore(page, 'Watch replay');
  await expect(board(page).getByRole('gridcell', { name: /empty/ }).first()).toBeVisible();
  await button(page, 'More').click();
  await button(page, 'Watch replay').and(page.locator('[aria-pressed=true]')).click();
  await expectMarks(page, solution.join(''));

  await button(page, 'Next puzzle').click();
  await expect(won(page)).toBeHidden();
  await expectShown(page).not.toEqual(puzzle);
  await expect(lesson).toHaveCount(0);
});

test('clicks cycle forwards, right clicks backwards, and a drag is one move', async ({ page }) => {
  await open(page, TAKUZU);
  for (const [mouse, marks] of Object.entries({ left: '10.', right: '01.' })) {
    for (const mark of marks) {
      await cell(page, 'A1').click({ button: mouse });
      await expectMarks(page, mark);
    }
  }
  const [from, to] = [await centreOf(cell(page, 'B1')), await centreOf(cell(page, 'F1'))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y + 60, { steps: 4 });
  await page.mouse.up();
  await expectMarks(page, '.11101 00.1..');
  await button(page, 'Undo').click();
  await expectMarks(page, '....0.');
  await button(page, 'Redo').click();
  await expectMarks(page, '.11101');
});

test('every key does its job', async ({ page }) => {
  await open(page, TAKUZU);
  for (const [keys, marks] of [
    ['1 d 0 ArrowRight Space d Enter Enter', '10100.'],
    ['Backspace a Delete ArrowLeft 0', '1...0.'],
    ['z Control+z', '101.0.'],
    ['y Control+y', '1...0.'],
    ['Meta+z Control+Shift+z', '1...0.'],
    ['End s 1 ArrowDown 0 w w 0 Home ArrowUp 1', '....00 00.1.1 1.1..0'],
  ]) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await expectMarks(page, marks);
  }
  await page.keyboard.press('c');
  await expect(page.getByRole('img', { name: 'Row 2 has room for disc: 1, ring: 1' })).toBeVisible();
  await page.keyboard.press('p');
  await expect(board(page)).toBeHidden();
  await page.keyboard.press('p');
  await page.keyboard.press('h');
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
});

test('keys are left alone while another control has the focus', async ({ page }) => {
  await open(page, TAKUZU);
  await page.getByRole('button', { name: 'Menu' }).focus();
  await page.keyboard.press('1');
  await type(page, 'B1', '0');
  await expectMarks(page, '.0');
});

test('triples, overfull lines and both of two equal lines are marked, unless switched off', async ({
  page,
}) => {
  await open(page, TAKUZU);
  await type(page, 'B3', '1');
  await expect(faulty(page)).toHaveCount(3);
  await expect(page.getByText('B3, error: three alike')).toBeAttached();
  await expect(page.locator('[part=caption]').getByText('error: three alike')).toBeVisible();
  await type(page, 'B3', '0>>1>0>0');
  await type(page, 'A1', '1>0>1>1>>0');
  const twins = board(page).getByRole('gridcell', { name: /two lines are the same/ });
  await expect(twins).toHaveCount(12);
  await type(page, 'F1', '1');
  await expect(board(page).getByRole('gridcell', { name: /^.1,.*too many/ })).toHaveCount(6);
  await button(page, 'Counters').click();
  await expect(page.getByRole('img', { name: /^Row 1/ })).toHaveAttribute('data-state', 'over');
  await expect(page.getByRole('img', { name: /^Row 3/ })).toHaveAttribute('data-state', 'done');

  await button(page, 'More').click();
  await page.getByRole('dialog').getByRole('switch', { name: 'Show errors' }).click();
  await page.keyboard.press('Escape');
  await expect(cell(page, 'F1')).toHaveAccessibleName('F1, disc');
});

test('a piece on the way to the next tap shows no error', async ({ page }) => {
  await page.clock.install();
  await open(page, TAKUZU);
  await page.clock.pauseAt(Date.now() + 600_000);
  await cell(page, 'B3').click();
  await expect(cell(page, 'B3')).toHaveAccessibleName('B3, disc');
  await page.clock.runFor(1000);
  await expect(faulty(page)).toHaveCount(3);
});

test('the symbols can be swapped, in hints too, and stay so', async ({ page }) => {
  await open(page, TAKUZU);
  await button(page, 'More').click();
  await page.getByLabel('Symbols').selectOption('X and O');
  await page.reload();
  await expect(cell(page, 'D2')).toHaveText('X');
  await button(page, 'Hint').click();
  await button(page, 'Show me why').click();
  await expect(page.getByText(/C2 must be an X/)).toBeVisible();
});

test('the two lists give any size and level', async ({ page }) => {
  await open(page, '/takuzu/');
  await page.getByLabel('Size', { exact: true }).selectOption('14×14');
  await expect(board(page)).toHaveAccessibleName('Takuzu, 14 by 14');
  await page.getByLabel('Size', { exact: true }).selectOption('8×8');
  await expect(board(page)).toHaveAccessibleName('Takuzu, 8 by 8');
  await page.getByLabel('Level', { exact: true }).selectOption('Expert');
  await expect.poll(async () => CORES.takuzu.grade((await readDeal(page)).puzzle)).toBe('expert');
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a tap is one move, and so is a long press, with no menu', async ({ page }) => {
    await open(page, TAKUZU);
    const finger = await fingerOn(page);
    await finger.down(await centreOf(cell(page, 'B1')));
    await expectMarks(page, '.0');
    // Android sends this in the middle of a long press.
    const menuOpens = await cell(page, 'B1').evaluate((target) =>
      target.dispatchEvent(new PointerEvent('contextmenu', { bubbles: true, cancelable: true })),
    );
    await finger.up();
    await cell(page, 'A1').tap();
    await expectMarks(page, '10');
    expect(menuOpens).toBe(false);
    await button(page, 'Undo').tap();
    await button(page, 'Undo').tap();
    await expectMarks(page, '..');
    await expect(button(page, 'Undo')).toBeDisabled();
  });

  test('a drag paints and does not scroll the page', async ({ page }) => {
    await open(page, TAKUZU);
    const finger = await fingerOn(page);
    const start = await centreOf(cell(page, 'F6'));
    await Promise.all([finger.down(start), finger.move({ x: start.x, y: start.y - 40 })]);
    for (const name of ['F4', 'F3', 'F1']) await finger.move(await centreOf(cell(page, name)));
    await finger.up();
    await expectMarks(page, '....01 00.1.1 1.1..1 ....11 1....1 ..1..1');
    expect(await page.evaluate(() => [scrollY, document.body.scrollHeight > innerHeight])).toEqual([0, true]);
  });
});

import { board, button, cell, centreOf, open, WITH_SIGNS, won } from './support/game';
import { expect, PHONE, test } from './support/test';

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

const sign = (page, cells) => page.locator(`.pz-board-area [data-sign="${cells}"]`);

test('a game with signs is won on a small phone by following its hints, and counts apart', async ({
  page,
}) => {
  await open(page, WITH_SIGNS);
  await expect(cell(page, 'C2')).toHaveAccessibleName('C2, empty, sign: differs from D2');
  await expect(page.getByText('Rows and columns may repeat.')).toBeVisible();

  // A tap on a sign reaches the cell under it.
  const { x, y } = await centreOf(sign(page, '8-9'));
  await page.touchscreen.tap(x - 5, y);
  await expect(cell(page, 'C2')).toHaveAccessibleName(/^C2, disc/);
  await cell(page, 'D2').tap();
  await expect(sign(page, '8-9')).toHaveAttribute('data-mark', 'wrong');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');

  const empty = board(page).getByRole('gridcell', { name: /empty/ });
  await expect(empty).toHaveCount(32);
  let hintsWithSigns = 0;
  for (let left = 32; left > 0; left = await empty.count()) {
    // Keys, since taps in such quick succession would count as double taps.
    await page.keyboard.press('h');
    await expect(button(page, 'Show me why')).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('h');
    await expect(button(page, 'Apply')).toBeInViewport({ ratio: 1 });
    const namesSign = /[=×]/.test(await page.getByRole('region', { name: 'Hint' }).innerText());
    expect((await page.locator('.pz-board-area .pz-sign[data-mark=evidence]').count()) > 0).toBe(namesSign);
    hintsWithSigns += Number(namesSign);
    await page.keyboard.press('h');
    await expect(empty).not.toHaveCount(left);
  }
  await expect(won(page)).toBeVisible();
  expect(hintsWithSigns).toBeGreaterThan(0);

  await page.goto('/stats/');
  await expect(page.getByRole('table', { name: 'Takuzu with signs' })).toContainText('6×6');
  await expect(page.getByRole('table')).toHaveCount(1);
});

test('signs are switched on in the game, and in an embedded board by attribute or property', async ({
  page,
}) => {
  const signs = page.locator('.pz-board-area .pz-sign');
  await open(page, '/takuzu/');
  await page
    .getByRole('switch', { name: 'Signs' })
    .evaluate((each) => each.scrollIntoView({ block: 'center' }));
  await expect(board(page)).not.toBeInViewport({ ratio: 1 });
  await page.getByRole('switch', { name: 'Signs' }).tap();
  await expect(signs.first()).toBeVisible();
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await page.reload();
  await expect(page.getByRole('switch', { name: 'Signs' })).toBeChecked();

  await page.goto('/embed/takuzu/?size=6&signs');
  await expect(signs.first()).toBeVisible();
  await page.locator('takuzu-board').evaluate((element) => (element.signs = !element.signs));
  await expect(page.getByRole('switch', { name: 'Signs' })).not.toBeChecked();
  await expect(signs).toHaveCount(0);
});

import { board, button, cell, open, SUGURU, TAKUZU, useMore, winByKeyboard } from './support/game';
import { expectAxeClean, expectAxeCleanInBothThemes, expectNoOverflow, settled } from './support/pages';
import { expect, test } from './support/test';

for (const [deal, mistake] of [
  [TAKUZU, ['B3', '1']],
  [SUGURU, ['B1', '3']],
]) {
  test(`axe passes ${deal.puzzle.game} with an error, a hint, a dialog and a win, in both themes`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open(page, deal);
    await settled(page);
    await cell(page, mistake[0]).press(mistake[1]);
    await page.keyboard.press('h');
    await button(page, 'Show me why').click();
    await expectAxeCleanInBothThemes(page);
    await button(page, 'Apply').click();
    await button(page, 'More').click();
    await expectAxeCleanInBothThemes(page);
    await page.keyboard.press('Escape');
    await cell(page, 'A1').focus();
    await winByKeyboard(page);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await expectAxeCleanInBothThemes(page);
  });
}

test('axe passes the menu, focus mode and a pause', async ({ page }) => {
  await open(page, SUGURU);
  await page.getByRole('button', { name: 'Menu' }).click();
  await expectAxeClean(page);
  await page.keyboard.press('Escape');
  await useMore(page, 'Focus mode');
  await expectAxeClean(page);
  await button(page, 'Pause').click();
  await expectAxeClean(page);
});

test('hints and the win land in a live region', async ({ page }) => {
  await open(page, TAKUZU);
  const live = (text) => page.locator('.pz-panel[aria-live=polite]', { hasText: text });
  await page.keyboard.press('h');
  await expect(live('Look along row 2.')).toBeVisible();
  await winByKeyboard(page);
  await expect(live('Solved in')).toBeVisible();
});

test.describe('at 200% zoom in forced colours', () => {
  test.use({ viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 });

  for (const game of ['takuzu', 'suguru']) {
    test(`${game} shows its givens and cursor, and is won by keyboard`, async ({ page }) => {
      await page.emulateMedia({ forcedColors: 'active' });
      await open(page, `/${game}/`);
      await expectNoOverflow(page);
      await page.keyboard.press('Home');
      await expect(board(page).locator('[tabindex="0"]')).toHaveCSS('outline-style', 'solid');
      await winByKeyboard(page);
      const look = (cells) =>
        board(page)
          .locator(`[role=gridcell]${cells}`)
          .first()
          .evaluate((each) => [
            getComputedStyle(each.lastElementChild).fontWeight,
            getComputedStyle(each).backgroundColor,
          ]);
      expect(await look('[aria-readonly]')).not.toEqual(await look(':not([aria-readonly])'));
    });
  }
});

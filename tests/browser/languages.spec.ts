import { hint, locales } from '@puzzles/hints';
import { board, expectMarks, linkOf, open, SUGURU, TAKUZU, tool } from './support/game';
import { expectNoOverflow, PAGES, settled, switchLanguage } from './support/pages';
import { expect, PHONE, test } from './support/test';

test.describe('at 320 px', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  for (const locale of locales) {
    test(`every page, a hint and the dialogs fit in ${locale}, and no other language is fetched`, async ({
      page,
      context,
    }) => {
      const prefix = locale === 'en' ? '' : `/${locale}`;
      const fetched = new Set();
      context.on('request', (request) =>
        fetched.add(/\.([a-z]{2}(?:-[a-z]{2})?)\.js$/.exec(request.url())?.[1]),
      );
      for (const path of PAGES) {
        await page.goto(`${prefix}/${path}`);
        await settled(page);
        await expect(page.locator('html')).toHaveAttribute('lang', locale);
        await expectNoOverflow(page);
      }
      await open(page, prefix + linkOf(SUGURU));
      await tool(page, 'hint').tap();
      await page.locator('.pz-hint .pz-primary').tap();
      await expect(page.locator('.pz-hint')).toContainText(
        hint(SUGURU.puzzle, { grid: SUGURU.puzzle.givens }, { locale }).text,
      );
      await expectNoOverflow(page);
      await page.keyboard.press('Escape');
      await tool(page, 'more').tap();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectNoOverflow(page);
      fetched.delete(undefined);
      expect([...fetched]).toEqual([locale.toLowerCase()]);
    });
  }
});

test.describe('in a Dutch browser', () => {
  test.use({ locale: 'nl-BE' });

  test('the first visit offers Dutch, switching keeps the game, and later links open in it', async ({
    page,
    context,
  }) => {
    await open(page, TAKUZU);
    await page.keyboard.press('1');
    await page.getByRole('button', { name: 'Nederlands' }).click();
    await expect(page).toHaveURL(`/nl${linkOf(TAKUZU)}`);
    await expect(board(page).getByRole('gridcell').first()).toHaveAccessibleName('A1, stip');

    const later = await context.newPage();
    await later.goto(linkOf(SUGURU));
    await expect(later).toHaveURL(`/nl${linkOf(SUGURU)}`);

    await switchLanguage(page, 'English');
    await expectMarks(page, '1...0.');
  });
});

import { encode, generate, withRegion } from '@puzzles/games';
import { walkthrough } from '@puzzles/hints';
import { encodePosition } from '@puzzles/play';
import { expectFitting, SCREENS } from './support/boxes';
import { SUGURU, TAKUZU, writeDraft } from './support/game';
import { settled } from './support/pages';
import { expect, test } from './support/test';

const parts = (page) => page.locator('.screen').locator('h2, select, input, .board, .explanation, button');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const boardBox = (page) => page.locator('.board').boundingBox();
const openAt = (page, fragment) => page.evaluate((hash) => (location.hash = hash), String(fragment));

const { puzzle } = SUGURU;
const slipped = puzzle.givens.findIndex((given) => given > 1);
const SLIPPED = { ...puzzle, givens: puzzle.givens.with(slipped, puzzle.givens[slipped] - 1) };
const LARGE = generate({ game: 'suguru', size: 15, level: 'hard', seed: 1 });

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, locale: 'de' });

    test('a draft and its repairs are on one screen, with the keypad in one or two rows', async ({
      page,
    }) => {
      await page.goto('/de/solver/');
      await settled(page);
      await expectFitting(parts(page), 'on opening');
      await page.getByLabel('Spalten').selectOption('14');
      await expectFitting(parts(page), 'a Takuzu');
      await page.getByText('Weitere Optionen').dispatchEvent('click');
      const [shown, needed] = await page.getByLabel('Symbole').evaluate((select) => {
        const width = select.clientWidth;
        select.style.width = 'max-content';
        return [width, select.clientWidth];
      });
      expect(shown).toBeGreaterThanOrEqual(needed);

      const keys = page.getByRole('group', { name: 'Zahlenfeld' }).getByRole('button');
      for (const size of [5, 6, 7, 8, 9]) {
        const blank = {
          ...puzzle,
          givens: puzzle.givens.map(() => null),
          regions: puzzle.regions.map(() => 0),
        };
        await openAt(page, writeDraft(withRegion(blank, [...Array(size).keys()])));
        await expect(keys).toHaveCount(size + 1);
        await expectFitting(parts(page), `a region of ${size}`);
        const rows = await keys.evaluateAll((all) => new Set(all.map(({ offsetTop }) => offsetTop)).size);
        expect(rows).toBeLessThanOrEqual(2);
      }

      const box = await boardBox(page);
      await openAt(page, `${writeDraft(SLIPPED)}&step=0`);
      await expect(page.locator('.repair').first()).toBeVisible();
      await expectFitting(parts(page), 'the repairs');
      expect(await boardBox(page)).toEqual(box);
      await page.locator('.repair').first().click();
      await expect(page.getByText('Übernommen:')).toBeVisible();
      await expectFitting(parts(page), 'a repair that was made');
    });

    test('a position and the longest steps are on one screen, and Next holds still', async ({ page }) => {
      const wrong = LARGE.solution.findIndex((digit, cell) => digit > 1 && !LARGE.puzzle.givens[cell]);
      const at = encodePosition(LARGE.puzzle, { grid: LARGE.puzzle.givens.with(wrong, 1) });
      await page.goto(`/de/solver/#p=${encode(LARGE.puzzle)}&at=${at}`);
      await expect(page.getByText('Ein Eintrag ist falsch.')).toBeVisible();
      await expectFitting(parts(page), 'a position');
      await expect(page).toHaveURL(/step=0$/);
      const box = await button(page, 'Weiter').boundingBox();

      for (const deal of [LARGE, TAKUZU, SUGURU]) {
        const texts = walkthrough(deal.puzzle, { locale: 'de' }).map(({ text }) => text);
        const [longest] = texts.toSorted((a, b) => b.length - a.length);
        await openAt(page, `p=${encode(deal.puzzle)}&step=${texts.indexOf(longest) + 1}`);
        await expect(page.getByText(longest)).toBeVisible();
        await expectFitting(parts(page), longest);
        expect(await button(page, 'Weiter').boundingBox()).toEqual(box);
      }
    });
  });
}

test('words too long for their box scroll inside it, also by keyboard', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await page.goto('/de/solver/');
  await settled(page);
  await page.addStyleTag({ content: '.explanation p { font-size: 30px }' });
  await openAt(page, `${writeDraft(SLIPPED)}&step=0`);
  // New words scroll the box back to its top, and the repairs are the last to come.
  await expect(page.locator('.repair').first()).toBeVisible();
  const words = page.locator('.explanation');
  await expect(words).toHaveAttribute('tabindex', '0');
  await words.press('End');
  await expect.poll(() => words.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);

  await page.setViewportSize({ width: 360, height: 640 });
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  await page.locator('.screen').evaluate((screen) => screen.scrollIntoView());
  for (const part of ['.board', '.explanation', '.controls'])
    await expect(page.locator(`.screen > ${part}`)).toBeInViewport({ ratio: 0.99 });
});

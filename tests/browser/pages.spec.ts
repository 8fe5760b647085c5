import { board, button, CORES, open, winByKeyboard } from './support/game';
import {
  expectAxeClean,
  expectAxeCleanInBothThemes,
  expectNoOverflow,
  PAGES,
  settled,
} from './support/pages';
import { expect, PHONE, test } from './support/test';

for (const path of PAGES) {
  test(`/${path} is described, holds still, keeps to its origin and passes axe in both themes`, async ({
    page,
    context,
    baseURL,
  }) => {
    const origins = new Set();
    context.on(
      'request',
      (request) => request.url().startsWith('data:') || origins.add(new URL(request.url()).origin),
    );
    await page.goto(`/${path}`);
    await settled(page);
    await expect(page).toHaveTitle(/. · Puzzles$/);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /.{40}/);
    const shift = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    expect(shift).toBeLessThan(0.005);
    await expectAxeCleanInBothThemes(page);
    expect([...origins]).toEqual([baseURL]);
  });
}

for (const [name, device, leastSide] of [
  ['desktop', {}, 520],
  ['phone', PHONE, 340],
  ['phone on its side', { ...PHONE, viewport: { width: 667, height: 331 } }, 240],
  ['tablet', { ...PHONE, viewport: { width: 768, height: 1024 } }, 600],
]) {
  test.describe(name, () => {
    test.use(device);

    test('the largest classic boards and their buttons fit without scrolling', async ({ page }) => {
      for (const deal of [
        CORES.takuzu.generate({ size: 14, seed: 1 }),
        CORES.suguru.generate({ size: 15, largerRegions: true, seed: 1 }),
      ]) {
        await open(page, deal);
        await expect(board(page)).toBeInViewport({ ratio: 1 });
        expect((await board(page).boundingBox()).width).toBeGreaterThanOrEqual(leastSide);
        const controls = await page.locator('.pz-side button').all();
        expect(controls.length).toBeGreaterThanOrEqual(5);
        for (const control of controls) {
          await expect(control).toBeInViewport({ ratio: 1 });
          const { width, height } = await control.boundingBox();
          expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        }
        await expect(button(page, 'Hint')).toBeVisible();
      }
    });
  });
}

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the home page has both games in sight, and a page that fails to load can be tried again', async ({
    page,
  }) => {
    await page.goto('/');
    await settled(page);
    await expect(page.getByRole('link', { name: 'Play Suguru' })).toBeInViewport({ ratio: 1 });
    await page.route('**/nodes/**', (route) => route.abort());
    await page.route('**/version.json', (route) => route.abort());
    await page.getByRole('link', { name: 'Print' }).tap();
    await expect(page.getByText('Check your connection')).toBeVisible();
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).tap();
    await expect(page).toHaveTitle(/^Print/);
  });

  test('with the text size doubled, the calendar, the statistics and a long heading fit', async ({
    page,
    context,
  }) => {
    await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await open(page, '/takuzu/');
    await winByKeyboard(page);
    for (const path of ['/de/takuzu/daily/', '/de/stats/', '/pt-br/']) {
      await page.goto(path);
      await settled(page);
      await expectNoOverflow(page);
    }
  });
});

test('the theme follows the system until the player chooses', async ({ page }) => {
  const scheme = (expected) => expect(page.locator('html')).toHaveCSS('color-scheme', expected);
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, '/takuzu/');
  await scheme('dark');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByLabel('Theme').selectOption('Light');
  await scheme('light');
  await page.reload();
  await scheme('light');
});

test('an unknown address has a message and a way on, in its language', async ({ page }) => {
  expect((await page.goto('/de/takuzu/nichts/')).status()).toBe(404);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.getByRole('link')).toHaveAttribute('href', '/de/');
  await expectAxeClean(page);
});

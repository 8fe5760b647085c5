import { button, cell, CORES, labels, open, TAKUZU } from './support/game';
import { expectAxeClean, expectNoOverflow, settled, switchLanguage } from './support/pages';
import { expect, PHONE, test } from './support/test';

const topOf = (locator) => locator.evaluate((element) => Math.round(element.getBoundingClientRect().top));

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  for (const [path, game, title] of [
    ['/takuzu/', 'takuzu', 'How to play Takuzu'],
    ['/nl/suguru/', 'suguru', 'Zo speel je Tectonic'],
  ]) {
    test(`${path} has the whole guide, with a section and a practice for each technique`, async ({
      page,
    }) => {
      await page.goto(path);
      const guide = page.getByRole('article');
      await expect(guide.getByRole('heading', { level: 2 })).toHaveText(title);
      await expect(guide.locator('.guide-figures tbody tr')).toHaveCount(5);
      const techniques = Object.keys(CORES[game].TECHNIQUES);
      const needsSigns = (id) => ['sign', 'equal-pair'].includes(id);
      const ids = [
        ...techniques.filter((id) => !needsSigns(id)),
        'deep-what-if',
        ...techniques.filter(needsSigns),
      ];
      const sections = await guide
        .locator('section')
        .evaluateAll((all) =>
          all.map((each) => [
            each.id,
            each.lastElementChild.pathname,
            each.querySelectorAll('li').length > 1,
          ]),
        );
      expect(sections).toEqual(ids.map((id) => [id, path.replace(game, `learn/${game}/${id}`), true]));
      const targets = await guide
        .locator('a[href^="#"]')
        .evaluateAll((links) => links.map(({ hash }) => document.querySelectorAll(hash).length));
      expect(new Set(targets)).toEqual(new Set([1]));
    });
  }
});

test('“How it works” lands on its section and keeps the game', async ({ page }) => {
  await open(page, TAKUZU);
  await expect(page.locator('.guide [role=grid]')).toHaveCount(0);
  await cell(page, 'A1').press('h');
  await button(page, 'Show me why').click();
  await button(page, 'Apply').click();
  const before = await labels(page);
  await button(page, 'Hint').click();
  await button(page, 'Show me why').click();
  const link = page.getByRole('link', { name: 'How it works' });
  const section = page.locator(await link.evaluate(({ hash }) => hash));
  await link.click();
  await expect(section.getByRole('grid')).toBeVisible();
  expect(await topOf(section)).toBe(16);
  expect(await labels(page)).toEqual(before);
});

test('a what-if is stepped through by keyboard, link by link', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, '/suguru/#what-if');
  const example = page.locator('#what-if figure');
  const next = example.getByRole('button').last();
  const ghosts = example.locator('.pz-order');
  await expect(example.getByRole('grid')).toBeVisible();
  expect(await topOf(page.locator('#what-if'))).toBe(16);
  for (const shown of [['?'], ['1', '?'], ['1', '?', '2'], ['1', '?', '3', '2']]) {
    await next.press('Enter');
    await expect(ghosts).toHaveText(shown);
  }
  await expect(example.locator('.pz-dead-end')).toHaveCount(0);
  await next.press('Enter');
  await expect(example.locator('.pz-dead-end')).toHaveAccessibleName(/^C4,/);
  await expect(example.locator('[aria-live]')).toContainText('no digit for C4');
  await expectAxeClean(page);
  await next.press('Enter');
  await expect(example.locator('[aria-current]')).toHaveText('So E2 must be 3.');
  await expect(ghosts).toHaveCount(0);
  await example.getByRole('button', { name: 'Back' }).press('Enter');
  await expect(ghosts).toHaveCount(4);
});

test.describe('on a narrow phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test('boards arrive and examples advance without moving anything', async ({ page }) => {
    await open(page, '/de/takuzu/');
    await settled(page);
    const height = () => page.locator('.guide').evaluate(({ offsetHeight }) => offsetHeight);
    const before = await height();
    for (const example of await page.locator('.guide figure').all()) {
      await example.scrollIntoViewIfNeeded();
      await example.getByRole('button', { name: 'Weiter', disabled: false }).tap();
      await expect(example.locator('li').nth(1)).toHaveCSS('opacity', '1');
    }
    expect(await height()).toBe(before);
    await expectNoOverflow(page);
  });
});

test('the examples follow a change of language', async ({ page }) => {
  await open(page, '/takuzu/#pair');
  await expect(page.locator('#pair').getByRole('grid')).toBeVisible();
  await switchLanguage(page, 'Français');
  await expect(page.locator('#pair h4')).toHaveText('Paire');
  await page.locator('#pair').scrollIntoViewIfNeeded();
  await page.locator('#pair').getByRole('button', { name: 'Étape suivante', disabled: false }).click();
  await expect(page.locator('#pair').getByRole('gridcell', { name: /^D6, disque/ })).toHaveAttribute(
    'data-mark',
    'evidence',
  );
});

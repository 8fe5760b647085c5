import { daily, decode, encode, generate, prove } from '@puzzles/games';
import { expectFitting, expectGameFitting, SCREENS, screensFrom } from './support/boxes';
import { board, fillByScript, open, tool, useTool } from './support/game';
import { test as hostTest } from './support/host';
import { longestHint, preload, savedGame } from './support/saved';
import { expect, PHONE, test } from './support/test';

test.use({ ...PHONE, reducedMotion: 'reduce' });

// Of the first seeds, these have the longest what-ifs. Half of all hints are a quarter as long.
const BOARDS = {
  'smallest Suguru': { game: 'suguru', size: 5, level: 'expert', seed: 7 },
  'largest Suguru': { game: 'suguru', size: 15, level: 'expert', seed: 11, largerRegions: true },
  'smallest Takuzu': { game: 'takuzu', size: 6, level: 'expert', seed: 56 },
  'largest Takuzu': { game: 'takuzu', size: 20, level: 'expert', seed: 2 },
};

const PART_KINDS = [
  '.pz-board-area',
  'button',
  'select',
  'a',
  'input',
  '.pz-puzzle-name',
  '.pz-number',
  '[role=timer]',
  '[part=notice]',
  '[part=hint]',
  '.pz-hint-words',
  '[part=win]',
];
const PARTS = `.pz-screen :is(${PART_KINDS.join()})`;
const HINT_CARD = '[part=hint]';
const NOTICE = '.pz-notice';
const MORE = '[data-tool=more]';

const parts = (page) => page.locator(PARTS);
const hintCard = (page) => page.locator(HINT_CARD);
const notice = (page) => page.locator(NOTICE);

/** Opens a page as someone whose browser has its language, and who is therefore offered no other. */
async function openIn(page, locale, path) {
  await page.addInitScript((tag) => Object.defineProperty(navigator, 'languages', { value: [tag] }), locale);
  await open(page, `/${locale.toLowerCase()}/${path}/`);
}

/** Checks the game as it is now on every screen. The selectors `shown` must be among what is in sight. */
async function expectFits(page, state, shown = []) {
  for (const screen of screensFrom(page)) {
    const where = `${state} at ${screen.width}×${screen.height}`;
    await page.setViewportSize(screen);
    await expectGameFitting(page, { parts: PARTS, shown, leastSide: 140 }, where);
  }
}

/** A notice closes after five seconds, which a slow machine may need for all the screens. */
function keepNoticesOpen(page) {
  return page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (work, delay) => setTimeout(work, delay === 5000 ? 500_000 : delay);
  });
}

for (const [name, options] of Object.entries(BOARDS)) {
  const locales = name === 'largest Suguru' ? ['de', 'fr', 'nl', 'es', 'pt-BR', 'pt-PT'] : ['de', 'fr'];
  for (const locale of locales) {
    test(`the ${name} fits in ${locale}, in focus mode too, with its longest hint and a notice`, async ({
      page,
    }) => {
      const {
        deal,
        position,
        text,
        parts: [first],
      } = longestHint(options, locale);
      expect(text.length).toBeGreaterThan(350);
      await preload(page, await savedGame(deal, position, { counters: true }));
      await keepNoticesOpen(page);
      await openIn(page, locale, options.game);
      const keys = options.game === 'suguru' ? ['[part=key]:last-child'] : [];

      for (const mode of ['page', 'focus mode']) {
        if (mode === 'focus mode') await useTool(page, 'focus');
        await expectFits(page, `${mode}, in play`, [...keys, '[data-tool=hint]', MORE]);

        await useTool(page, 'restart');
        await expectFits(page, `${mode}, with a notice`, [...keys, MORE, NOTICE]);
        await notice(page).getByRole('button').click();

        await tool(page, 'hint').click();
        await expectFits(page, `${mode}, with a nudge`, [...keys, HINT_CARD]);
        await page.keyboard.press('h');
        await expect(hintCard(page)).toContainText(first.text);
        await expectFits(page, `${mode}, with the longest hint`, [HINT_CARD]);

        // A notice can come while a hint hides the tools, as at midnight. Here a hidden button brings one.
        await tool(page, 'more').dispatchEvent('click');
        await tool(page, 'checkpoint').click();
        await expectFits(page, `${mode}, with the longest hint and a notice`, [HINT_CARD, NOTICE]);
        await page.keyboard.press('Escape');
      }
    });
  }
}

test('a deep what-if is read part by part, while the board stays large and the buttons still', async ({
  page,
}) => {
  const longest = longestHint(prove(decode('S1DHl2xyW98I5VTPT73WWjEv2P2fQL6HOO')), 'de');
  await preload(page, await savedGame(longest.deal, longest.position, { skipNudge: true }));
  await openIn(page, 'de', 'suguru');
  await expect(page.getByLabel('Stufe', { exact: true })).toHaveValue('master');
  await page.keyboard.press('h');
  const words = hintCard(page).getByRole('group', { name: 'Tiefe Annahme' });
  await expect(words).toBeVisible();
  for (const screen of [
    { width: 1366, height: 768 },
    { width: 1280, height: 620 },
    ...SCREENS.toReversed(),
  ]) {
    await page.setViewportSize(screen);
    await expectFitting(parts(page), `${screen.width}×${screen.height}`);
    expect((await board(page).boundingBox()).height).toBeGreaterThan(190);
  }
  const readOn = hintCard(page).getByRole('button', { name: 'Weiterlesen' });
  const box = await readOn.boundingBox();
  await readOn.click();
  await expect(words).toContainText(`2/${longest.parts.length}`);
  await hintCard(page).getByRole('button', { name: 'Zurück' }).press('Enter');
  for (const part of longest.parts) {
    await expect(words.locator('p')).toHaveText(part.text);
    await expect(board(page).locator('.pz-order')).toHaveCount(part.chain + 1);
    expect((await board(page).locator('.pz-dead-end').count()) > 0).toBe(part === longest.parts.at(-1));
    await expectFitting(parts(page), part.text);
    expect(await readOn.boundingBox()).toEqual(box);
    await page.keyboard.press('h');
  }
  await expect(hintCard(page)).toBeHidden();

  await page.keyboard.press('z');
  await page.keyboard.press('h');
  await expect(words).toContainText(`1/${longest.parts.length}`);
  await hintCard(page).getByRole('button', { name: 'Zum Schluss' }).press('Enter');
  await expect(words.locator('p')).toHaveText(longest.parts.at(-1).text);
  await hintCard(page).getByRole('button', { name: 'Übernehmen' }).click();
  await expect(hintCard(page)).toBeHidden();
});

for (const locale of ['de', 'fr', 'nl', 'es', 'pt-BR', 'pt-PT']) {
  test(`a daily, its pause, its win and More fit in ${locale}`, async ({ page }) => {
    // A Wednesday, whose name is long in every language.
    await page.clock.setFixedTime(new Date('2026-09-30T12:00'));
    await openIn(page, locale, 'suguru/daily');
    await expectFits(page, 'a daily', ['.pz-puzzle-name']);
    await page.keyboard.press('p');
    await expectFits(page, 'paused', ['[part=cover] button']);
    await page.keyboard.press('p');

    await tool(page, 'more').click();
    await page.setViewportSize(SCREENS[0]);
    await expectFitting(page.getByRole('dialog').locator('button, a, select, label'), 'More');
    await page.keyboard.press('Escape');

    const { puzzle, solution } = daily('suguru', '2026-09-30');
    await fillByScript(page, puzzle, solution);
    await expectFits(page, 'the win', ['.pz-win', MORE]);
  });
}

test('at 360×640 in German, nineteen hints in twenty leave the board where it is', async ({ page }) => {
  const deal = generate({ game: 'suguru', size: 6, level: 'hard', seed: 1 });
  await preload(page, await savedGame(deal));
  await page.setViewportSize(SCREENS[1]);
  await openIn(page, 'de', 'suguru');
  const before = await board(page).boundingBox();
  expect(before.width).toBeGreaterThan(320);
  const moved = [];
  while ((await page.locator('.pz-win').count()) === 0) {
    for (const next of ['Grund zeigen', 'Übernehmen']) {
      await page.keyboard.press('h');
      await expect(hintCard(page).getByRole('button', { name: next })).toBeVisible();
      const { y, height } = await board(page).boundingBox();
      moved.push(Math.abs(y - before.y) + Math.abs(height - before.height) > 0.5);
    }
    await page.keyboard.press('h');
    await expect(hintCard(page)).toBeHidden();
  }
  expect(moved.length).toBeGreaterThan(40);
  expect(moved.filter(Boolean).length / moved.length).toBeLessThanOrEqual(0.05);
});

for (const game of ['suguru', 'takuzu']) {
  test(`on a desktop, the ${game} and its longest hint fit, with the rules beside the board`, async ({
    page,
  }) => {
    const {
      deal,
      position,
      parts: [first],
    } = longestHint(BOARDS[game === 'suguru' ? 'largest Suguru' : 'largest Takuzu'], 'fr');
    await preload(page, await savedGame(deal, position, { skipNudge: true }));
    await openIn(page, 'fr', game);
    for (const screen of [
      { width: 1366, height: 768 },
      { width: 1280, height: 620 },
      { width: 1024, height: 740 },
    ]) {
      await page.setViewportSize(screen);
      await expectFitting(parts(page));
      const before = await board(page).boundingBox();
      const rules = await page.locator('[part=rules]').boundingBox();
      expect(rules.x).toBeGreaterThan(before.x + before.width);
      expect(rules.y + rules.height).toBeLessThan(before.y + before.height);
      await page.keyboard.press('h');
      await expect(hintCard(page)).toContainText(first.text);
      await expectFitting(parts(page));
      expect(await board(page).boundingBox()).toEqual(before);
      await page.keyboard.press('Escape');
    }
  });
}

hostTest('in an iframe of any height, Check answers in sight', async ({ page, host, baseURL }) => {
  await page.setViewportSize({ width: 460, height: 900 });
  await keepNoticesOpen(page);
  await host.open(`<iframe src="${baseURL}/embed/suguru/?lang=de&seed=1" width="340" height="860"></iframe>`);
  const frame = page.frameLocator('iframe');
  await useTool(frame, 'check');
  for (const height of [860, 600, 480]) {
    await page.locator('iframe').evaluate((iframe, pixels) => (iframe.height = pixels), height);
    await expect(notice(frame)).toHaveText('Bisher kein Fehler.');
    await expectFitting(parts(frame), `${height} px high`);
  }
});

hostTest(
  'an embedded game fits in German, in focus mode too, with its longest hint',
  async ({ page, host }) => {
    const {
      deal,
      position,
      parts: [first],
    } = longestHint(BOARDS['largest Suguru'], 'de');
    await host.open(
      `<meta name="viewport" content="width=device-width">${host.script}<body style="margin: 0">
     <suguru-board lang="de" code="${encode(deal.puzzle)}"></suguru-board>`,
    );
    await expect(board(page)).toBeVisible();
    await page.locator('suguru-board').evaluate((element, played) => (element.position = played), position);
    for (const mode of ['element', 'focus mode']) {
      if (mode === 'focus mode') await useTool(page, 'focus');
      await expectFits(page, mode, [MORE]);
      await page.locator('suguru-board').evaluate((element) => element.hint());
      await expect(hintCard(page)).toContainText(first.text);
      await expectFits(page, `${mode}, with the longest hint`, [HINT_CARD]);
      await hintCard(page).getByRole('button', { name: 'Schließen' }).click();
    }
  },
);

hostTest(
  'the rules follow the font size of the reader, but not that of a host page',
  async ({ page, host }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    const rules = page.locator('[part=rules] li').first();
    await open(page, '/suguru/');
    await expect(rules).toHaveCSS('font-size', '28px');
    await expectFitting(parts(page));
    await host.open(`<style>html { font-size: 10px }</style>${host.script}<suguru-board></suguru-board>`);
    await expect(rules).toHaveCSS('font-size', '28px');
  },
);

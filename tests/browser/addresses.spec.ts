import { encodePosition } from '@puzzles/play';
import {
  board,
  button,
  cell,
  CORES,
  expectMarks,
  expectShown,
  labels,
  linkOf,
  open,
  readDeal,
  SUGURU,
  TAKUZU,
  useMore,
  winByKeyboard,
  won,
} from './support/game';
import { focusMode, goBack, placeInHistory } from './support/history';
import { expectAxeClean, settled } from './support/pages';
import { expect, PHONE, test } from './support/test';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const cursor = (page) => board(page).locator('[tabindex="0"]');

async function expectPuzzle(page, { puzzle }) {
  await expect(board(page)).toBeVisible();
  await expectShown(page).toEqual(puzzle);
}

async function followHowItWorks(page) {
  await button(page, 'Hint').click();
  await button(page, 'Show me why').click();
  const section = page.locator(await link(page, 'How it works').evaluate(({ hash }) => hash));
  await link(page, 'How it works').click();
  await expect(section.getByRole('heading')).toBeInViewport();
  return section;
}

const POSITION = { grid: TAKUZU.puzzle.givens.with(0, TAKUZU.solution[0]) };
const AT_POSITION = `${linkOf(TAKUZU)}&at=${encodePosition(TAKUZU.puzzle, POSITION)}`;

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  for (const [kind, address] of [
    ['a shared puzzle', linkOf(SUGURU)],
    ['a position', AT_POSITION],
    ['an earlier daily', '/suguru/daily/#d=2026-01-05'],
  ]) {
    test(`${kind} stays in the address through the guide, which leads back to it`, async ({ page }) => {
      await open(page, address);
      const deal = await readDeal(page);
      await link(page, 'Skip to the content').press('Enter');
      await page.keyboard.press('Tab');
      await expect(page.locator('main :focus')).toHaveCount(1);
      const section = await followHowItWorks(page);
      await expect(page).toHaveURL(address);
      const [way, text] = [await link(page, 'Back to the game').boundingBox(), await section.boundingBox()];
      expect(way.y).toBeGreaterThan(-1);
      expect(way.y + way.height).toBeLessThanOrEqual(text.y);
      expect(await section.getByRole('link').evaluate(({ pathname }) => pathname)).toMatch(/^\/learn\//);
      await goBack(page);
      await expect(board(page)).toBeInViewport({ ratio: 0.5 });

      await link(page, 'Questions').click();
      await expect(page.locator('#questions')).toBeInViewport();
      await expect(link(page, 'Back to the game')).toBeInViewport({ ratio: 0.99 });
      await link(page, 'Back to the game').click();
      await expect(cursor(page)).toBeFocused();
      await expect(cursor(page)).toBeInViewport();
      await expect(page).toHaveURL(address);

      await page.getByRole('contentinfo').locator('summary').click();
      await expect(link(page, 'Deutsch')).toHaveAttribute('href', `/de${address}`);
      await link(page, 'Deutsch').click();
      await expect(page).toHaveURL(`/de${address}`);
      await expect(link(page, 'Zurück zum Spiel')).toBeAttached();
      await link(page, 'English').click();
      await expect(page).toHaveURL(address);
      await page.reload();
      await expectPuzzle(page, deal);
    });
  }

  test('Back closes focus mode, and no other way out of it leaves an entry behind', async ({ page }) => {
    await open(page, SUGURU);
    const start = await placeInHistory(page);
    const expectClosedAt = async (place) => {
      await expect(focusMode(page)).toHaveCount(0);
      await expect.poll(() => placeInHistory(page)).toBe(place);
    };
    const enter = async () => {
      await useMore(page, 'Focus mode');
      await expect.poll(() => placeInHistory(page)).toBe(start + 1);
    };
    await enter();
    await goBack(page);
    await expectClosedAt(start);
    await page.goForward();
    await expectClosedAt(start);
    await enter();
    await button(page, 'Exit').click();
    await expectClosedAt(start);
    await enter();
    await page.reload();
    await expectPuzzle(page, SUGURU);
    await expectClosedAt(start);

    await enter();
    await followHowItWorks(page);
    await expectClosedAt(start + 1);
    await goBack(page);
    await expect(board(page)).toBeInViewport({ ratio: 0.5 });
    await expectClosedAt(start);
    await expect(page).toHaveURL(linkOf(SUGURU));

    await button(page, 'Close').click();
    await enter();
    await button(page, 'More').click();
    await link(page, 'Open in solver').click();
    await expect(page).toHaveURL(/\/solver\//);
    await expectClosedAt(start + 1);
  });

  test('Back closes the menu and the solver’s dialogs, and a pasted puzzle reaches the address', async ({
    page,
  }) => {
    const dialog = page.getByRole('dialog');
    await page.goto('/');
    await settled(page);
    await link(page, 'Solver').last().click();
    await expect(page).toHaveURL('/solver/');
    const start = await placeInHistory(page);
    for (const name of ['Menu', 'Paste or open', 'Photo']) {
      await page.getByRole('button', { name }).press('Enter');
      await expect(dialog).toBeVisible();
      await goBack(page);
      await expect(dialog).toHaveCount(0);
      await expect.poll(() => placeInHistory(page)).toBe(start);
    }

    await page.getByRole('button', { name: 'Paste or open' }).click();
    await dialog.getByRole('textbox').fill('1..0\n..1.\n.0..\n1...');
    await dialog.locator('.pz-primary').click();
    await expect(page).toHaveURL('/solver/#takuzu=4x4&givens=1--0--1--0--1---&step=0');
    // The verdict has an entry of its own, and the dialog has left none.
    expect(await placeInHistory(page)).toBe(start + 1);
  });

  test.describe('in another language, without storage', () => {
    test.use({ locale: 'nl', viewport: { width: 320, height: 568 } });

    test('the offer and the warning cover no part of the game, and move nothing', async ({ page }) => {
      await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      });
      await open(page, '/fr/suguru/');
      const game = await page.locator('[part=game]').boundingBox();
      const warning = page.locator('[part=notice]', { hasText: 'plein ou bloqué' });
      for (const notice of [warning, page.getByRole('status').locator('div', { hasText: 'Nederlands' })]) {
        const { y, height } = await notice.boundingBox();
        expect(y).toBeGreaterThanOrEqual(0);
        expect(y + height).toBeLessThanOrEqual(game.y);
        await notice.getByRole('button', { name: 'Fermer' }).click();
        await page.getByRole('button', { name: 'Menu' }).click({ trial: true });
      }
      expect(await page.locator('[part=game]').boundingBox()).toEqual(game);
    });
  });
});

test('the guide of an own game names its section in the address, and the way back takes it out', async ({
  page,
}) => {
  await open(page, '/takuzu/#pair');
  const before = await labels(page);
  await link(page, 'Questions').click();
  await expect(page).toHaveURL('/takuzu/#questions');
  await expectAxeClean(page);
  await link(page, 'Back to the game').click();
  await expect(page).toHaveURL('/takuzu/');
  await expect(cursor(page)).toBeFocused();
  expect(await labels(page)).toEqual(before);
});

test('a win’s technique keeps the puzzle, a reload keeps the win, and Next puzzle gives an unsolved game', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date('2026-01-05T12:00'));
  await open(page, '/takuzu/');
  await page.getByLabel('Size').first().selectOption('6');
  await expect(board(page).getByRole('gridcell')).toHaveCount(36);
  await cursor(page).focus();
  await winByKeyboard(page);
  await page.reload();
  await expect(won(page)).toBeVisible();
  const solved = await readDeal(page);

  await open(page, '/takuzu/daily/#d=2026-01-05');
  await winByKeyboard(page);
  await page.locator('[part=win] a[href*="#"]').first().click();
  await link(page, 'Back to the game').click();
  await expect(page).toHaveURL('/takuzu/daily/#d=2026-01-05');
  await button(page, 'Next puzzle').click();
  await expect(board(page).getByRole('gridcell')).toHaveCount(36);
  await expect(won(page)).toHaveCount(0);
  await expectShown(page).not.toEqual(solved.puzzle);
});

test('a damaged position says so, and opens its puzzle', async ({ page }) => {
  await open(page, AT_POSITION.slice(0, -1));
  await expect(page.getByText('The position in this link is damaged.')).toBeVisible();
  await expectPuzzle(page, TAKUZU);
  await expectMarks(page, '.');
  await page.goto(AT_POSITION.replace('/takuzu/', '/suguru/'));
  await expect(page).toHaveURL(AT_POSITION);
  await expectMarks(page, String(TAKUZU.solution[0]));
  await expect(page.getByText('The position in this link is damaged.')).toHaveCount(0);
});

test.describe('with a clipboard', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

  test('Ask for help and Open in solver carry the position', async ({ page, baseURL }) => {
    await open(page, TAKUZU);
    await cell(page, 'A1').press(String(TAKUZU.solution[0]));
    await useMore(page, 'Ask for help');
    await expect.poll(() => copied(page)).toContain(baseURL + AT_POSITION);
    await button(page, 'More').click();
    await expect(link(page, 'Open in solver')).toHaveAttribute(
      'href',
      AT_POSITION.replace('takuzu', 'solver'),
    );
  });

  test('a daily’s link counts for the streak, and so does the one under its result', async ({
    page,
    baseURL,
  }) => {
    await page.clock.install({ time: new Date('2026-12-21T10:00:00') });
    await open(page, '/suguru/daily/');
    await useMore(page, 'Share');
    const address = `${baseURL}/suguru/daily/#d=2026-12-21`;
    await expect.poll(() => copied(page)).toBe(address);
    await page.goto('/');
    await open(page, address);
    await expectPuzzle(page, CORES.suguru.daily('2026-12-21'));
    await winByKeyboard(page);
    await expect(page.getByRole('link', { name: /21 December.*Solved on the day/ })).toBeVisible();
    await button(page, 'Share result').click();
    await expect.poll(() => copied(page)).toContain(`\n${address}`);
  });
});

import { daily, encode } from '@puzzles/games';
import { decodePosition } from '@puzzles/play';
import {
  board,
  button,
  cell,
  changeSetting,
  expectMarks,
  fillByScript,
  labels,
  litDigits,
  open,
  SUGURU,
  TAKUZU,
  tool,
  useMore,
  useTool,
  won,
} from './support/game';
import { heard, test } from './support/host';
import { expect } from './support/test';

const key = (page, name) => page.getByRole('group', { name: 'Keypad' }).getByRole('button', { name });
const notice = (page) => page.locator('.pz-notice p');
const errors = (page) => board(page).locator('[aria-invalid]');
const markErrors = (page, label) => changeSetting(page, 'Show errors', label);
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

async function put(page, name, ...keys) {
  await cell(page, name).click();
  for (const each of keys) await page.keyboard.press(each);
}

/** Gives the page a share sheet, which records what it is given or fails as `refusal` says. */
function addShareSheet(page, refusal = null) {
  return page.addInitScript((name) => {
    window.sent = [];
    navigator.share = async (data) => {
      if (name) throw new DOMException('Refused', name);
      sent.push(data);
    };
  }, refusal);
}

test.beforeEach(({ context }) => context.grantPermissions(['clipboard-read', 'clipboard-write']));

test.describe('sharing', () => {
  test('a daily’s result is offered first, has no spoiler, and its link counts for a friend’s streak', async ({
    page,
    browser,
    baseURL,
  }) => {
    const { puzzle, solution } = daily('suguru', '2026-12-25');
    const noon = new Date('2026-12-25T12:00');
    await page.clock.setFixedTime(noon);
    await addShareSheet(page);
    await open(page, '/suguru/daily/');
    const first = solution.findIndex((digit, index) => digit > 1 && puzzle.givens[index] === null);
    await fillByScript(
      page,
      puzzle,
      solution.map((_, index) => (index === first ? 1 : null)),
    );
    await page.keyboard.press('h');
    await expect(page.locator('[part=hint]')).toBeVisible();
    await fillByScript(page, puzzle, solution);
    const share = page.locator('[part=win]').getByRole('button').first();
    await expect(share).toHaveText('Share result');
    await share.click();
    const [{ text }] = await page.evaluate(() => sent);
    expect(text.split('\n')).toEqual([
      'Suguru · 25 December 2026',
      '8×8 · Hard',
      await won(page).textContent(),
      '1 hint · 1 mistake shown',
      'Streak: 1 day',
      `${baseURL}/suguru/daily/#d=2026-12-25`,
    ]);

    const friend = await browser.newPage();
    await friend.clock.setFixedTime(noon);
    await open(friend, text.split('\n').at(-1));
    await fillByScript(friend, puzzle, solution);
    await expect(friend.locator('.pz-win')).toContainText('Streak: 1 day');
    await friend.close();
  });

  test('without a share sheet the result is copied, and without a clipboard it is shown', async ({
    page,
    baseURL,
  }) => {
    await addShareSheet(page, 'NotAllowedError');
    await open(page, TAKUZU);
    await fillByScript(page, TAKUZU.puzzle, TAKUZU.solution);
    await button(page, 'Share result').click();
    await expect(notice(page)).toHaveText('Result copied.');
    const text = await copied(page);
    expect(text).toMatch(/^Takuzu No\. \d+ · .+\n6×6 · .+\nSolved in .+\nNo hints\n/);
    expect(text.split('\n').at(-1)).toBe(`${baseURL}/takuzu/#p=${encode(TAKUZU.puzzle)}`);

    await page.evaluate(
      () => void (navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))),
    );
    await button(page, 'Share result').click();
    await expect(page.getByRole('textbox', { name: 'Copy this text' })).toHaveValue(text);
    await expect(page.getByRole('textbox')).toBeFocused();
  });

  test('closing the share sheet copies nothing', async ({ page }) => {
    await addShareSheet(page, 'AbortError');
    await open(page, TAKUZU);
    await page.evaluate(() => navigator.clipboard.writeText('mine'));
    await fillByScript(page, TAKUZU.puzzle, TAKUZU.solution);
    await button(page, 'Share result').click();
    expect(await copied(page)).toBe('mine');
    await expect(notice(page)).toBeHidden();
  });

  test('an embedded board’s result links to the host’s page', async ({ page, host }) => {
    await addShareSheet(page);
    await host.open(
      `${host.script}<takuzu-board controls="minimal" code="${encode(TAKUZU.puzzle)}"></takuzu-board>`,
    );
    await heard(page, 'ready', 1);
    await fillByScript(page, TAKUZU.puzzle, TAKUZU.solution);
    await button(page, 'Share result').click();
    const [{ text }] = await page.evaluate(() => sent);
    expect(text.split('\n').at(-1)).toBe(page.url());
  });

  test('Ask for help carries the entries and notes to a friend, and the solver opens there', async ({
    page,
    browser,
  }) => {
    await open(page, SUGURU);
    await put(page, 'B1', '1');
    await put(page, 'C2', 'Shift+Digit3', 'Shift+Digit5');
    await useMore(page, 'Ask for help');
    await expect(notice(page)).toHaveText('Link to your position copied. Send it to a friend.');
    const link = await copied(page);
    const fields = new URLSearchParams(new URL(link).hash.slice(1));
    expect(decodePosition(SUGURU.puzzle, fields.get('at')).notes[7]).toEqual([3, 5]);

    const friend = await browser.newPage();
    await open(friend, link);
    await expectMarks(friend, '21...');
    await expect(friend.locator('.pz-puzzle-name')).toContainText('Shared position');
    await expect(notice(friend)).toHaveText('These moves came with the link, so the game is not counted.');
    await expect(cell(friend, 'C2')).toHaveAccessibleName(/notes 3 and 5/);
    await friend.close();

    await tool(page, 'more').click();
    await page.getByRole('link', { name: 'Open in solver' }).click();
    await expect(page).toHaveURL(/\/solver\/#/);
    await expect(page.getByRole('gridcell', { name: /^C2,.*notes 3 and 5/ })).toBeVisible();
    // The solver gives everything away, so the game can no longer set a record.
    await page.goBack();
    await expectMarks(page, '21...');
    await fillByScript(page, SUGURU.puzzle, SUGURU.solution.with(1, null));
    await expect(page.locator('.pz-win')).toContainText('1 hint');
  });
});

test('Digit first: a digit or note is chosen and lights up, and each tap uses it', async ({ page }) => {
  await open(page, SUGURU);
  await changeSetting(page, 'Digit first');
  await key(page, '2').click();
  await expect(key(page, '2')).toHaveAttribute('aria-pressed', 'true');
  await expectMarks(page, '2.... .....');
  await expect.poll(() => litDigits(page)).toEqual(['2', '2', '2']);
  for (const name of ['C1', 'E1']) await cell(page, name).click();
  await expectMarks(page, '2.2.2');

  await page.keyboard.press('3');
  await tool(page, 'notes').click();
  for (const name of ['A2', 'C2']) await cell(page, name).click();
  await expect(board(page).getByRole('gridcell', { name: /note 3/ })).toHaveCount(2);
  await page.keyboard.press('Space');
  await expect(board(page).getByRole('gridcell', { name: /note 3/ })).toHaveCount(1);

  await key(page, 'Erase').click();
  await cell(page, 'C1').click();
  await expectMarks(page, '2...2');

  await page.reload();
  await tool(page, 'more').click();
  await expect(page.getByRole('switch', { name: 'Digit first' })).toBeChecked();
  await expect(tool(page, 'notes')).toHaveAttribute('aria-pressed', 'true');
});

test('Suguru marks wrong digits, broken rules or nothing, and the win counts what was shown', async ({
  page,
}) => {
  await open(page, SUGURU);
  await markErrors(page, 'Nothing until Check');
  // The 2 touches two others. The 1 is wrong too, but breaks no rule.
  await put(page, 'A2', '2');
  await expectMarks(page, '2.... 2....');
  await put(page, 'C2', '1');
  await expect(errors(page)).toHaveCount(0);

  await markErrors(page, 'Broken rules only');
  await expect(cell(page, 'A2')).toHaveAttribute('aria-invalid', 'true');
  await expect(cell(page, 'C2')).not.toHaveAttribute('aria-invalid');
  await markErrors(page, 'Wrong digits');
  await expect(cell(page, 'C2')).toHaveAccessibleName(/wrong digit/);
  await expect(errors(page)).toHaveCount(2);

  await fillByScript(page, SUGURU.puzzle, SUGURU.solution);
  await expect(page.locator('.pz-win')).toContainText('2 mistakes shown');
});

test('Check finds notes that have lost the true digit', async ({ page }) => {
  await open(page, SUGURU);
  await put(page, 'C2', 'Shift+Digit1', 'Shift+Digit5');
  await put(page, 'D2', 'Shift+Digit5');
  await useTool(page, 'check');
  await expect(notice(page)).toHaveText('One cell’s notes lack its digit.');
  await expect(errors(page)).toHaveCount(1);
  await expect(cell(page, 'C2')).toBeFocused();
  await page.keyboard.press('Shift+Digit3');
  await expect(errors(page)).toHaveCount(0);
});

test('a wrong digit gives its notes back when a hint takes it out', async ({ page }) => {
  await open(page, SUGURU);
  await useTool(page, 'autoNotes');
  const notes = await cell(page, 'D2').getAttribute('aria-label');
  await put(page, 'C2', '5');
  await expect(cell(page, 'D2')).not.toHaveAccessibleName(notes);
  await tool(page, 'hint').click();
  await button(page, 'Show me why').click();
  await button(page, 'Apply').click();
  await expect(cell(page, 'D2')).toHaveAccessibleName(notes);
});

for (const [deal, setting, report] of [
  [SUGURU, (page) => markErrors(page, 'Nothing until Check'), 'One digit is wrong.'],
  [TAKUZU, (page) => changeSetting(page, 'Show errors'), 'The marked cells break a rule.'],
]) {
  test(`a full but wrong ${deal.puzzle.game} says so while errors are hidden`, async ({ page }) => {
    await open(page, deal);
    await setting(page);
    const wrong = deal.puzzle.game === 'suguru' ? 3 : 0;
    await fillByScript(page, deal.puzzle, deal.solution.with(1, wrong));
    await expect(notice(page)).toHaveText('The board is full, but not right yet.');
    await expect(errors(page)).toHaveCount(0);
    await page.locator('.pz-notice').getByRole('button', { name: 'Check' }).click();
    await expect(notice(page)).toHaveText(report);
    await expect(cell(page, 'B1')).toHaveAttribute('aria-invalid', 'true');
  });
}

test('the clock can be hidden, and the win still has its time', async ({ page }) => {
  await open(page, TAKUZU);
  await tool(page, 'more').click();
  await page.getByRole('switch', { name: 'Hide the clock' }).click();
  await page.reload();
  await expect(board(page)).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);
  await expect(button(page, 'Pause')).toBeVisible();
  await fillByScript(page, TAKUZU.puzzle, TAKUZU.solution);
  await expect(won(page)).toHaveText(/\d:\d\d/);
});

test('a daily opens where there is a choice, and a one-cell region dims the other digits', async ({
  page,
}) => {
  // The first empty cell of this day's Suguru is a region of its own.
  await page.clock.setFixedTime(new Date('2026-12-25T12:00'));
  await open(page, '/suguru/daily/');
  const firstEmpty = board(page)
    .getByRole('gridcell', { name: /, empty/ })
    .first();
  await expect(firstEmpty).toHaveAccessibleName(/with 1 cell/);
  await expect(board(page).locator('[aria-selected=true]')).toHaveAccessibleName(/empty.* with \d cells/);
  await firstEmpty.click();
  const keys = page.locator('[part=key]');
  await expect(keys).toHaveText(['1', '2', '3', '4', '5', 'Erase']);
  await expect(keys.and(page.locator('[aria-disabled=true]'))).toHaveText(['2', '3', '4', '5']);
});

test('“My game” is offered only to a player who has one', async ({ page }) => {
  await open(page, '/takuzu/daily/');
  await expect(button(page, 'My game')).toHaveCount(0);
  await button(page, 'New puzzle').click();
  await expect(board(page)).toHaveAccessibleName('Takuzu, 6 by 6');
  await page.keyboard.press('1');
  await open(page, '/takuzu/daily/');
  await expect(button(page, 'My game')).toBeVisible();
});

test('from the solver, the puzzle’s link leads back to the daily that it came from', async ({ page }) => {
  await open(page, '/takuzu/daily/');
  await page.keyboard.press('1');
  const before = await labels(page);
  await tool(page, 'more').click();
  await page.getByRole('link', { name: 'Open in solver' }).click();
  await page.getByRole('link', { name: 'Play this puzzle' }).click();
  await expect(page).toHaveURL(/\/takuzu\/daily\//);
  await expect.poll(() => labels(page)).toEqual(before);
});

test('the guide leads back to the exercise that it was opened from', async ({ page }) => {
  await page.goto('/learn/takuzu/pair/');
  const cells = () =>
    page.locator('.pz-play [role=gridcell]').evaluateAll((all) => all.map((each) => each.ariaLabel));
  await expect.poll(async () => (await cells()).length).toBeGreaterThan(0);
  const before = await cells();
  await page.getByRole('link', { name: 'How it works' }).click();
  await page.locator('article a[href$="#gap"]').first().click();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(page).toHaveURL(/\/learn\/takuzu\/pair\/$/);
  await expect.poll(cells).toEqual(before);
});

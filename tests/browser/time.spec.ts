import {
  board,
  button,
  cell,
  CORES,
  expectShown,
  open,
  setHidden,
  TAKUZU,
  useMore,
  winByKeyboard,
} from './support/game';
import { expect, test } from './support/test';

async function openAt(page, where, time) {
  await page.clock.install({ time: new Date(time) });
  await open(page, where);
}

const expectDaily = (page, game, date) => expectShown(page).toEqual(CORES[game].daily(date).puzzle);

test('the clock stops while paused, hidden or won, and survives a reload', async ({ page }) => {
  await openAt(page, TAKUZU, '2026-12-25T10:00:00');
  // Whole hours, so that the real seconds that the test takes do not count.
  const hoursLater = async (act, hours) => {
    await act();
    await page.clock.fastForward('01:00:00');
    await expect(page.getByRole('timer')).toHaveText(new RegExp(`^${hours}:0\\d:\\d\\d$`));
  };
  await hoursLater(() => cell(page, 'A1').click(), 1);
  await hoursLater(() => button(page, 'Pause').click(), 1);
  await expect(board(page)).toBeHidden();
  await hoursLater(() => button(page, 'Resume').click(), 2);
  await hoursLater(() => setHidden(page, true), 2);
  await hoursLater(() => setHidden(page, false), 3);
  await hoursLater(() => page.reload().then(() => board(page).waitFor()), 4);
  await hoursLater(() => winByKeyboard(page), 4);
  await page.reload();
  await expect(page.getByRole('heading', { name: /^Solved in 4:0/ })).toBeVisible();
});

for (const [timezoneId, evening, dates, hours] of [
  ['Europe/Lisbon', '2026-10-24T23:30:00+01:00', ['2026-10-24', '2026-10-25', '2026-10-26'], 25],
  // Here the day of the change has no midnight.
  ['America/Santiago', '2026-09-05T23:30:00-04:00', ['2026-09-05', '2026-09-06', '2026-09-07'], 23],
  ['Pacific/Kiritimati', '2026-12-31T23:30:00+14:00', ['2026-12-31', '2027-01-01', '2027-01-02'], 24],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test(`a tab left open gets each daily once, over a day of ${hours} hours`, async ({ page }) => {
      await openAt(page, '/takuzu/daily/', evening);
      await expectDaily(page, 'takuzu', dates[0]);
      await page.clock.fastForward('01:00:00');
      await expectDaily(page, 'takuzu', dates[1]);
      await page.clock.fastForward((hours - 1) * 3_600_000);
      await expectDaily(page, 'takuzu', dates[1]);
      await page.clock.fastForward('01:00:00');
      await expectDaily(page, 'takuzu', dates[2]);
    });
  });
}

test('midnight offers the new daily without taking a started one away', async ({ page }) => {
  await openAt(page, '/suguru/daily/', '2026-12-25T23:30:00');
  await useMore(page, 'Auto notes');
  await useMore(page, 'Focus mode');
  await page.clock.fastForward('01:00:00');
  await expect(page.getByText('Counts for your streak until 1 am.')).toBeVisible();
  await page.goBack();
  await expectDaily(page, 'suguru', '2026-12-25');
  await expect(page.locator('[aria-current=date]')).toHaveText('26');
  await expect(page).toHaveURL(/#d=2026-12-25$/);
  await board(page).getByRole('gridcell', { name: /empty/ }).first().press('1');
  await expect(page.getByText('Counts for your streak until 1 am.')).toHaveCount(0);
  await button(page, 'Pause').click();
  await button(page, 'Today’s puzzle').click();
  await expectDaily(page, 'suguru', '2026-12-26');
});

test('a daily begun before midnight is offered after it, and still counts', async ({ page }) => {
  await openAt(page, '/suguru/daily/', '2026-11-30T23:50:00');
  await useMore(page, 'Auto notes');
  await page.goto('/');
  await page.clock.fastForward('20:00');
  await open(page, '/suguru/daily/');
  await expect(page.getByText('Yesterday’s puzzle is not finished.')).toBeVisible();
  await button(page, 'Resume').click();
  await expectDaily(page, 'suguru', '2026-11-30');
  await expect(page.locator('[aria-current=date]')).toHaveAccessibleName(/ 1 December/);
  await board(page).locator('[tabindex="0"]').focus();
  await winByKeyboard(page);
  await expect(page.getByRole('definition').first()).toHaveText('1 day');
  await button(page, 'Next puzzle').click();
  await expectDaily(page, 'suguru', '2026-12-01');
});

test('a friend’s link to tomorrow’s daily waits for midnight, and then moves on like any other', async ({
  page,
}) => {
  await openAt(page, '/takuzu/daily/#d=2026-12-21', '2026-12-20T23:30:00');
  await expect(page.getByText('The puzzle of 21 December is still to come.')).toBeVisible();
  await expectDaily(page, 'takuzu', '2026-12-20');
  await page.clock.fastForward('01:00:00');
  await expectDaily(page, 'takuzu', '2026-12-21');
  await expect(page.getByText('still to come')).toHaveCount(0);

  await page.goto('/takuzu/daily/#d=2026-12-21');
  await page.clock.fastForward('24:00:00');
  await expectDaily(page, 'takuzu', '2026-12-22');
  await expect(page).toHaveURL('/takuzu/daily/');

  await page.goto('/takuzu/daily/#d=2030-01-01');
  await expect(page.getByText('The puzzle of 1 January 2030 is still to come.')).toBeVisible();

  await page.goto('/takuzu/daily/#d=2026-12-21');
  await expect(page.getByText('This is the puzzle of an earlier day.')).toBeVisible();
  await expect(page.locator('[part=bar]')).toContainText('Daily · 21 Dec');
  await button(page, 'Close').click();
  await expect(page.locator('.pz-notice')).toHaveCount(0);
  await page.clock.fastForward('24:00:00');
  await expect(page.locator('[aria-current=date]')).toHaveText('23');
  await expectDaily(page, 'takuzu', '2026-12-21');
});

test('today’s daily starts a streak, and an earlier one is only marked in the calendar', async ({ page }) => {
  await openAt(page, '/suguru/daily/', '2026-12-22T10:00:00');
  await winByKeyboard(page);
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await page.getByRole('link', { name: /21 December 2026, Easy/ }).click();
  await expectDaily(page, 'suguru', '2026-12-21');
  await board(page).locator('[tabindex="0"]').focus();
  await winByKeyboard(page);
  await expect(page.getByRole('link', { name: /21 December.*Solved later/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /22 December.*Solved on the day/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /23 December/ })).toHaveCount(0);
  await page.goto('/');
  await expect(page.getByRole('link', { name: /Daily Suguru Solved in .* Streak: 1 day/ })).toBeVisible();
});

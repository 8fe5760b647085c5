import { generate } from '@puzzles/takuzu-core';
import { board, button, cell, changeSetting, open, SUGURU, useTool } from './support/game';
import { expect, test } from './support/test';

/** Runs in the page: the counts that spill out of their tile, touch another or lie outside the frame. */
function unreadableCounts(frame) {
  const edges = frame.getBoundingClientRect();
  const inks = [...frame.querySelectorAll('.pz-counters span')].map((tile) => {
    const range = document.createRange();
    range.selectNodeContents(tile);
    return { tile, ink: range.getBoundingClientRect() };
  });
  const spills = ({ tile, ink }) => ink.width > tile.getBoundingClientRect().width - 1;
  const outside = ({ tile, ink }) =>
    tile.closest('.pz-counters-rows') ? ink.right > edges.right : ink.bottom > edges.bottom;
  return inks
    .filter((count) => spills(count) || outside(count))
    .map(({ tile }) => tile.parentElement.ariaLabel);
}

test('the counters of a 20×20 stay legible and in sight on the smallest phone, and hide no cursor', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, generate({ size: 20, level: 'expert', seed: 1 }));
  await button(page, 'Counters').click();
  const frame = page.locator('.pz-board-area .pz-frame');
  await expect(frame.locator('.pz-counters span', { hasText: '10' }).first()).toBeAttached();
  expect(await frame.evaluate(unreadableCounts)).toEqual([]);

  await useTool(page, 'focus');
  await expect.poll(() => frame.evaluate((box) => box.scrollWidth > 2 * box.clientWidth)).toBe(true);
  expect(await frame.evaluate(unreadableCounts)).toEqual([]);
  for (let step = 0; step < 12; step++) await page.keyboard.press('ArrowRight');
  const gap = async () => {
    const cursor = await board(page).locator('[tabindex="0"]').boundingBox();
    return (await frame.locator('.pz-counters-rows').boundingBox()).x - cursor.x - cursor.width;
  };
  await expect.poll(gap).toBeGreaterThan(0);
});

test('the chosen digit is lit among the notes of the cells that have it', async ({ page }) => {
  await open(page, SUGURU);
  await useTool(page, 'autoNotes');
  await changeSetting(page, 'Digit first');
  await cell(page, 'A1').click();
  await page.keyboard.press('3');
  const noted = await board(page).locator('.pz-notes', { hasText: '3' }).count();
  expect(noted).toBeGreaterThan(0);
  const lit = () =>
    board(page)
      .locator('.pz-notes')
      .evaluateAll(
        (all) => all.filter((notes) => getComputedStyle(notes, '::after').content === '"3"').length,
      );
  await expect.poll(lit).toBe(noted);
});

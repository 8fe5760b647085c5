import { rate } from '@puzzles/games';
import { applyHint, hint } from '@puzzles/hints';
import {
  board,
  button,
  cell,
  changeSetting,
  expectMarks,
  nameOf,
  open,
  SUGURU,
  TAKUZU,
  useMore,
  won,
} from './support/game';
import { expect, PHONE, test } from './support/test';

const panel = (page) => page.getByRole('region', { name: 'Hint' });

for (const [name, device] of Object.entries({
  desktop: {},
  phone: PHONE,
  'low phone': { ...PHONE, viewport: { width: 390, height: 664 } },
  'phone on its side': { ...PHONE, viewport: { width: 667, height: 331 } },
})) {
  test.describe(name, () => {
    test.use(device);

    test('a hint comes in stages, in sight, and neither moves nor covers the board', async ({ page }) => {
      await open(page, TAKUZU);
      const before = await board(page).boundingBox();
      await button(page, 'Hint').click();
      await expect(panel(page)).toContainText('Look along row 2.');
      await expect(board(page).locator('[data-mark=area]')).toHaveCount(6);
      await expect(button(page, 'Show me why')).toBeInViewport({ ratio: 1 });
      await button(page, 'Show me why').click();
      await expect(panel(page)).toContainText('C2 must be a disc');
      await expect(cell(page, 'C2')).toHaveAttribute('data-mark', 'focus');
      await expect(cell(page, 'A2')).toHaveAttribute('data-mark', 'evidence');
      const { x, y } = await panel(page).boundingBox();
      expect(await board(page).boundingBox()).toEqual(before);
      expect(x >= before.x + before.width || y >= before.y + before.height).toBe(true);
      await button(page, 'Apply').click();
      await expectMarks(page, '....0. 0011..');
      await expect(panel(page)).toBeHidden();
    });
  });
}

test('hints alone win an expert Suguru, drawing its what-if, and set no record', async ({ page }) => {
  await open(page, SUGURU);
  await changeSetting(page, 'Hints go straight to the reason');
  await page.reload();
  await expect(board(page)).toBeVisible();
  const hints = [];
  for (let position = { grid: SUGURU.puzzle.givens }; position.grid.includes(null);) {
    hints.push(hint(SUGURU.puzzle, position, { near: hints.at(-1)?.focus[0] }));
    position = applyHint(SUGURU.puzzle, position, hints.at(-1));
  }
  expect(hints.map(({ technique }) => technique)).toContain('what-if');
  for (const { text, parts, chain, technique } of hints) {
    // A long what-if comes in parts.
    for (const part of parts && text.length > 220 ? parts : [{ text }]) {
      await page.keyboard.press('h');
      await expect(panel(page)).toContainText(part.text);
    }
    if (technique === 'what-if') {
      const order = await board(page).locator('.pz-order').allTextContents();
      expect(order.sort()).toEqual([...chain.map((_, index) => String(index + 1)), '?']);
      await expect(board(page).locator('.pz-dead-end').first()).toBeVisible();
    }
    await page.keyboard.press('h');
  }
  await expect(won(page)).toBeVisible();
  await expect(
    page.getByRole('img', { name: `Difficulty: ${rate(SUGURU.puzzle).stars} of 7 stars` }),
  ).toBeVisible();
  await expect(page.getByText('Your best time')).toBeHidden();
  await expect(page.locator('.pz-techniques a[href$="learn/suguru/what-if/"]')).toBeVisible();
  await expect(
    page.getByRole('link', { name: 'What if', exact: true }).and(page.locator('.pz-techniques a')),
  ).toHaveCount(1);
  await expect(page.locator('.pz-win').getByText('Difficulty', { exact: true })).toBeVisible();
});

test('a hint names a region as its cells do, and leaves the cursor ready for the move', async ({ page }) => {
  await open(page, SUGURU);
  await expect(cell(page, 'E4')).toHaveAccessibleName(/region of E2 with/);
  const { area, focus } = hint(SUGURU.puzzle, { grid: SUGURU.puzzle.givens });
  const cellAt = (index) => cell(page, nameOf(index, SUGURU.puzzle.width));
  const [region] = /region of \S+/.exec(await cellAt(area.at(-1)).getAttribute('aria-label'));
  await page.keyboard.press('h');
  await expect(panel(page)).toContainText(region);
  await page.keyboard.press('h');
  await page.keyboard.press('Escape');
  await expect(cellAt(focus[0])).toBeFocused();
});

test('a mistake comes before any step', async ({ page }) => {
  await open(page, TAKUZU);
  await cell(page, 'F6').click();
  await button(page, 'Hint').click();
  await button(page, 'Show me why').click();
  await expect(cell(page, 'F6')).toHaveAttribute('data-mark', 'wrong');
  await button(page, 'Apply').click();
  await expect(cell(page, 'F6')).toHaveAccessibleName('F6, empty');
});

test('a checkpoint, the last correct position and a restart can each be gone back to', async ({ page }) => {
  await open(page, TAKUZU);
  await cell(page, 'A1').click();
  await button(page, 'More').click();
  await expect(page.getByRole('button', { name: /checkpoint/ })).toHaveText(['Set checkpoint']);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await useMore(page, 'Set checkpoint');
  for (const name of ['B1', 'C1', 'D1']) await cell(page, name).click();
  await useMore(page, 'Back to last correct');
  await expectMarks(page, '11..0.');
  await useMore(page, 'Back to checkpoint');
  await expectMarks(page, '1...0.');
  await useMore(page, 'Restart');
  await expectMarks(page, '....0.');
  await button(page, 'Take back').click();
  await expectMarks(page, '1...0.');
});

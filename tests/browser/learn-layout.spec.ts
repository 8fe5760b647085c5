import { explain } from '@puzzles/hints/lazy';
import {
  loadPracticeWording,
  showAnswer,
  storedExercises,
  encodeExercise,
  firstGame,
} from '@puzzles/practice';
import { boxOf, expectFitting, SCREENS, screensFrom } from './support/boxes';
import { settled } from './support/pages';
import { replaceSnapshot } from './support/snapshots';
import { expect, test } from './support/test';

const parts = (page) => page.locator('.screen').locator('h1, .board, .explanation, button, .pz-button');
const hintButton = (page) => page.locator('.controls .pz-tools button').nth(1);

// On the French pages, this has the offer of German open.
test.use({ viewport: SCREENS.at(-1), hasTouch: true, isMobile: true, locale: 'de' });

/** Measures one state on every screen, as if the phone were turned, and gives the board's height on each. */
async function expectWhole(page, state) {
  const heights = [];
  for (const screen of screensFrom(page)) {
    await page.setViewportSize(screen);
    await expectFitting(parts(page), `${state} at ${screen.width}×${screen.height}`);
    heights[SCREENS.indexOf(screen)] = (await boxOf(page.locator('.board'))).height;
  }
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(176);
  return heights;
}

for (const [locale, game] of [
  ['de', 'suguru'],
  ['fr', 'takuzu'],
]) {
  test(`every step of the first ${game} is on one screen, and the board keeps its size`, async ({ page }) => {
    const { moves, puzzle, solution } = firstGame(game);
    await page.goto(`/${locale}/learn/${game}/`);
    await settled(page);
    await expectFitting(parts(page), 'on opening');
    const heights = await expectWhole(page, 'the first step');
    for (const { clue } of moves) {
      await page.keyboard.type(clue.place.map(({ value }) => value).join(''));
      expect(await expectWhole(page, 'a step')).toEqual(heights);
    }
    await page.keyboard.press('h');
    expect(await expectWhole(page, 'a hint')).toEqual(heights);

    const guided = moves.flatMap(({ clue }) => clue.place.map(({ cell }) => cell));
    for (const [cell, value] of solution.entries())
      if (puzzle.givens[cell] === null && !guided.includes(cell))
        await page.locator(`[data-cell="${cell}"]`).press(String(value));
    await expect(page.locator('.controls a')).toHaveCount(2);
    await expectWhole(page, 'the win');
  });
}

for (const [locale, game, technique] of [
  ['de', 'suguru', 'what-if'],
  ['de', 'suguru', 'touching-triple'],
  ['fr', 'takuzu', 'what-if'],
]) {
  test(`the ${game} ${technique} with the longest answer is on one screen at every stage`, async ({
    page,
  }) => {
    const wording = await loadPracticeWording(locale);
    const [[exercise, text]] = storedExercises(game, technique)
      .map((each) => [each, showAnswer(each, wording).text])
      .sort((a, b) => b[1].length - a[1].length);
    await page.goto(`/${locale}/learn/${game}/${technique}/`);
    await settled(page);
    await replaceSnapshot(page, (kept) => ({ ...kept, exercise: encodeExercise(exercise) }));
    await expectWhole(page, 'the task');
    await hintButton(page).click();
    await expectWhole(page, 'the hint');
    await hintButton(page).click();
    await expect(page.locator('.remark')).toContainText(text);
    await expectWhole(page, 'the answer');
  });
}

test('every part of the longest takuzu deep what-if is on one screen', async ({ page }) => {
  const wording = await loadPracticeWording('fr');
  const [[exercise, reason]] = storedExercises('takuzu', 'deep-what-if')
    .map((each) => [each, explain(each.puzzle, showAnswer(each, wording).clue, wording.hints)])
    .sort((a, b) => b[1].text.length - a[1].text.length);
  await page.goto('/fr/learn/takuzu/deep-what-if/');
  await settled(page);
  await replaceSnapshot(page, (kept) => ({ ...kept, exercise: encodeExercise(exercise) }));
  await hintButton(page).click();
  await expectWhole(page, 'the hint');
  await hintButton(page).click();
  for (const { text, chain } of reason.parts) {
    await expect(page.locator('.remark p')).toHaveText(text);
    await expect(page.locator('.pz-order')).toHaveCount(chain + 1);
    await expectWhole(page, text);
    await page.getByRole('button', { name: 'Lire la suite' }).press('Enter');
  }
  await page.getByRole('button', { name: 'Retour' }).click();
  await expect(page.locator('.remark p')).toHaveText(reason.parts.at(-2).text);
});

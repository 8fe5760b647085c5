import {
  loadPracticeWording,
  showAnswer,
  storedExercises,
  encodeExercise,
  FirstGameSession,
} from '@puzzles/practice';
import { expectFitting, SCREENS } from './support/boxes';
import { settled } from './support/pages';
import { replaceSnapshot } from './support/snapshots';
import { expect, test } from './support/test';

const parts = (page) => page.locator('.screen').locator('h1, .board, .explanation, button, .pz-button');
const boardBox = (page) => page.getByRole('grid').boundingBox();
const mainButtons = (page) => page.locator('.controls .pz-tools button');

async function expectWhole(page, state) {
  await expectFitting(parts(page), `${page.url()}: ${state}`);
  expect((await boardBox(page)).width).toBeGreaterThanOrEqual(150);
}

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    // On the French pages, this has the offer of German open.
    test.use({ viewport, hasTouch: true, isMobile: true, locale: 'de' });

    test('every step of both first games is on one screen, and the board holds still', async ({ page }) => {
      for (const path of ['/de/learn/suguru/', '/fr/learn/takuzu/']) {
        await page.goto(path);
        await settled(page);
        await expectWhole(page, 'on opening');
        const box = await page.locator('.board').boundingBox();
        const { moves, puzzle, solution } = new FirstGameSession(path.split('/')[3]).firstGame;
        const guided = moves.flatMap(({ clue }) => clue.place);
        for (const { value } of guided) {
          await page.keyboard.press(String(value));
          await expectWhole(page, 'a step');
        }
        await page.keyboard.press('h');
        await expectWhole(page, 'a hint');
        expect(await page.locator('.board').boundingBox()).toEqual(box);
        for (const [cell, value] of solution.entries())
          if (puzzle.givens[cell] === null && !guided.some((each) => each.cell === cell))
            await page.locator(`[data-cell="${cell}"]`).press(String(value));
        await expect(page.locator('.controls a')).toHaveCount(2);
        await expectWhole(page, 'the win');
      }
    });

    test('the exercises with the longest answers are on one screen at every stage', async ({ page }) => {
      for (const [locale, game, technique] of [
        ['de', 'suguru', 'what-if'],
        ['de', 'suguru', 'touching-triple'],
        ['fr', 'takuzu', 'what-if'],
      ]) {
        const wording = await loadPracticeWording(locale);
        const [[exercise, text]] = storedExercises(game, technique)
          .map((each) => [each, showAnswer(each, wording).text])
          .sort((a, b) => b[1].length - a[1].length);
        await page.goto(`/${locale}/learn/${game}/${technique}/`);
        await settled(page);
        await replaceSnapshot(page, (kept) => ({ ...kept, exercise: encodeExercise(exercise) }));
        await expectWhole(page, 'the task');
        await mainButtons(page).nth(1).click();
        await expectWhole(page, 'the hint');
        await mainButtons(page).nth(1).click();
        await expect(page.locator('.remark')).toContainText(text);
        await expectWhole(page, 'the answer');
      }
    });
  });
}

test('a lesson is still on one screen after the phone is turned', async ({ page }) => {
  await page.setViewportSize(SCREENS[2]);
  await page.goto('/learn/suguru/');
  await settled(page);
  await page.setViewportSize(SCREENS[3]);
  await expectWhole(page, 'turned');
});

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from './test';

/** One of each kind of page, without base path or language. */
export const PAGES = [
  '',
  'takuzu/',
  'suguru/',
  'takuzu/daily/',
  'suguru/daily/',
  'learn/',
  'learn/takuzu/',
  'learn/suguru/pointing/',
  'solver/',
  'print/',
  'stats/',
  'embed/',
];

/** Waits until a page has its puzzle or preview, and has stopped moving. */
export async function settled(page) {
  await page.locator('#svelte-announcer').waitFor({ state: 'attached' });
  await expect(page.locator('.pz-cover:empty, [aria-busy=true]')).toHaveCount(0);
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
}

/** Follows the footer's link to a language, by its own name. */
export async function switchLanguage(page, name) {
  const footer = page.getByRole('contentinfo');
  for (const folded of await footer.locator('details:not([open]) summary').all()) await folded.click();
  await footer.getByRole('link', { name }).click();
}

const axeBuilder = createRequire(import.meta.url).resolve('@axe-core/playwright');
const AXE = readFileSync(createRequire(axeBuilder).resolve('axe-core/axe.min.js'), 'utf8');

/** Checks a page and its frames of the same origin. `AxeBuilder` would load axe twice for every check. */
export async function expectAxeClean(page) {
  for (const frame of page.frames())
    if (await frame.evaluate(() => !window.axe)) await frame.evaluate(`${AXE};undefined`);
  const { passed, faults } = await page.evaluate(async () => {
    const { violations, passes } = await window.axe.run({
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true } },
    });
    return {
      passed: passes.length,
      faults: violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
    };
  });
  expect(passed).toBeGreaterThan(0);
  expect(faults).toEqual([]);
}

export async function expectAxeCleanInBothThemes(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expectAxeClean(page);
  }
}

/** The page does not scroll sideways, and no control's label runs out of it. */
export async function expectNoOverflow(page) {
  const overflowing = await page.evaluate(() => {
    const controls = document.querySelectorAll(
      'button, .pz-button, header a, label:not(.pz-unseen), h1, h2, th',
    );
    return [document.documentElement, ...controls]
      .filter(({ clientWidth, scrollWidth }) => clientWidth > 1 && scrollWidth > clientWidth + 1)
      .filter((element) => !element.closest('.pz-title, .pz-unseen, .brand'))
      .map((element) => `${element.tagName} ${element.textContent.trim().slice(0, 40)}`);
  });
  expect(overflowing, page.url()).toEqual([]);
}

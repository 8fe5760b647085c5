import AxeBuilder from '@axe-core/playwright';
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

export async function expectAxeClean(page) {
  const { violations, passes } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .setLegacyMode()
    .analyze();
  expect(passes.length).toBeGreaterThan(0);
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))).toEqual([]);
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

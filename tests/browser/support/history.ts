import type { Page } from '@playwright/test';

export const focusMode = (page: Page) => page.locator('[data-focus-mode]');

/** The browser's Back. Playwright's own would wait for ever where only a frame goes back. */
export const goBack = (page: Page) => page.evaluate(() => history.back());

/** How many entries of the tab's history lie behind the current one. */
export async function placeInHistory(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  const { currentIndex } = await devtools.send('Page.getNavigationHistory');
  await devtools.detach();
  return currentIndex;
}

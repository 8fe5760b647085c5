import { defineConfig } from '@playwright/test';

/** Playwright only runs these tests. It drives no Firefox or WebKit but its own builds, so WebDriver does that. */
export default defineConfig({
  outputDir: '../../test-results/other-browsers',
  tsconfig: '../../tsconfig.base.json',
  workers: 1,
  reporter: 'list',
  // Only guards against hangs.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});

import { defineConfig } from 'vitest/config';

/** These tests look at the built packages as a user gets them, so `pnpm build` comes first. */
export default defineConfig({
  test: {
    root: import.meta.dirname,
    globalSetup: 'support/install.ts',
    // The installation from git takes as long as all the rest, so it runs beside them.
    maxWorkers: 2,
    // Only a guard against hangs.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});

import { defineConfig } from 'vitest/config';

const common = {
  root: import.meta.dirname,
  maxWorkers: 2,
  // Only a guard against hangs.
  testTimeout: 900_000,
  hookTimeout: 900_000,
};

/** These tests look at the built packages as a user gets them. */
export default defineConfig({
  test: {
    ...common,
    projects: [
      // It builds a copy of the repository.
      { test: { ...common, name: 'git', include: ['git.test.ts'] } },
      // These need `pnpm build:packages` first.
      { test: { ...common, name: 'tarballs', exclude: ['git.test.ts'], globalSetup: 'support/install.ts' } },
    ],
  },
});

import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { SOURCE_CONDITION, sourceAliases } from './config/sources.js';

export default defineConfig({
  resolve: { alias: sourceAliases },
  ssr: { resolve: { conditions: [SOURCE_CONDITION, ...defaultServerConditions] } },
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts', 'apps/web/hosting/*.test.ts', 'config/*.test.ts'],
    setupFiles: ['config/seed-properties.ts'],
    maxWorkers: '100%',
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: 120_000,
  },
});

import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { SOURCE_CONDITION, sourceAliases } from './config/sources.js';

const at = (path: string): string => join(import.meta.dirname, path);
const sourceFolders = ['packages', 'apps'].flatMap((group) =>
  readdirSync(at(group), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${group}/${name}/src`),
);
const tests = [...sourceFolders, 'apps/web/hosting', 'config'].flatMap((folder) =>
  readdirSync(at(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `${folder}/${name.replaceAll(sep, '/')}`),
);

/** A file that mocks or stubs with `vi`, or tries a lazy entry, gets a process and modules of its own. */
const isolated = tests.filter((file) => /\bvi\.|\/lazy'/.test(readFileSync(at(file), 'utf8')));

export default defineConfig({
  resolve: { alias: sourceAliases },
  ssr: { resolve: { conditions: [SOURCE_CONDITION, ...defaultServerConditions] } },
  test: {
    setupFiles: ['config/seed-properties.ts'],
    maxWorkers: '100%',
    // The tests start the command hundreds of times, and reading certificates or V8 flags makes each start far slower.
    env: { NODE_EXTRA_CA_CERTS: '', NODE_OPTIONS: '' },
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'isolated', include: isolated } },
      // The others share theirs, since loading and warming up the engines takes longer than most tests.
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['{packages,apps}/*/src/**/*.test.ts', 'apps/web/hosting/*.test.ts', 'config/*.test.ts'],
          exclude: ['**/node_modules/**', ...isolated],
          isolate: false,
        },
      },
    ],
  },
});

// Runs every check, in an order that keeps two processors busy and builds each package once.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { root } from './published.mjs';

/** Runs at a low priority, so that it fills the time that the browser tests leave idle and holds up no page. */
const IN_BACKGROUND = 'pnpm test:packages --project tarballs';

/** The stages run in turn. The commands of a stage run side by side. */
const STAGES = [
  // The installation from git builds the packages from nothing, and leaves them in Turborepo's cache.
  [
    'pnpm test:packages --project git && pnpm test:unit',
    'pnpm check:source',
    'node scripts/ensure-chromium.mjs',
  ],
  ['pnpm build:packages'],
  ['pnpm build:site && pnpm test:browser', IN_BACKGROUND],
];

const env = {
  ...process.env,
  TURBO_CACHE_DIR: process.env.TURBO_CACHE_DIR ?? join(root, '.turbo/cache'),
  NODE_OPTIONS: [
    // With Node's small young generation, compilers and linters spend a quarter of their time collecting garbage.
    '--max-semi-space-size=64',
    `--require ${JSON.stringify(join(root, 'scripts/optimise-later.cjs'))}`,
    process.env.NODE_OPTIONS ?? '',
  ].join(' '),
};

/** @param {string} command */
async function passes(command) {
  const start = Date.now();
  const child = spawn(command, { cwd: root, env, shell: true, stdio: 'inherit' });
  if (command === IN_BACKGROUND) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  const [status] = await once(child, 'close');
  const seconds = Math.round((Date.now() - start) / 1000);
  console.log(`${status === 0 ? 'Passed' : 'FAILED'} in ${seconds} s: ${command}`);
  return status === 0;
}

for (const commands of STAGES) {
  const results = await Promise.all(commands.map(passes));
  const failed = commands.filter((_, index) => !results[index]);
  if (failed.length > 0) {
    console.error(`Stopped, since this failed: ${failed.join('; ')}`);
    process.exit(1);
  }
}

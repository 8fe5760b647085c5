// Builds the site and runs its main flows in Firefox and WebKit, or in the one that is named.
import { spawnSync } from 'node:child_process';
import { findPrograms, OTHER_BROWSERS } from './find-programs.mjs';
import { root } from './published.mjs';

const known = Object.keys(OTHER_BROWSERS);
const named = process.argv.slice(2);
const browsers = named.length > 0 ? named : known;

// A wrong name or a missing program is told before the build, which takes a while.
try {
  const unknown = browsers.find((name) => !known.includes(name));
  if (unknown)
    throw new Error(`There is no run for "${unknown}". Name ${known.join(' or ')}, or nothing for both.`);
  findPrograms(...browsers);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

const command = `pnpm build:site && playwright test --config tests/other-browsers --project ${browsers.join(' ')}`;
process.exit(spawnSync(command, { cwd: root, stdio: 'inherit', shell: true }).status ?? 1);

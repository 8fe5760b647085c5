// The everyday check: style, types and unit tests, for the files that differ from a commit (HEAD unless one is named).
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './published.mjs';

const base = process.argv[2] ?? 'HEAD';

/** @param {string[]} args */
function filesFromGit(...args) {
  try {
    const names = execFileSync('git', args, { cwd: root, encoding: 'utf8' });
    return names.split('\0').filter((name) => name && existsSync(join(root, name)));
  } catch {
    console.error(`Git could not list the files that differ from ${base}.`);
    process.exit(1);
  }
}

const changed = [
  ...filesFromGit('diff', '-z', '--name-only', base, '--'),
  ...filesFromGit('ls-files', '-z', '--others', '--exclude-standard'),
];
if (changed.length === 0) {
  console.log(
    `Nothing differs from ${base}. To check commits too, name an earlier one: npm run quick -- main`,
  );
  process.exit(0);
}

const code = changed.filter((name) => /\.([cm]?js|ts|svelte)$/.test(name));
/** Only svelte-check reads components, and it is slow, so it runs only where something changed. */
const svelteFolders = ['packages/board', 'apps/web'].filter((folder) =>
  code.some((name) => name.startsWith(`${folder}/`)),
);
const commands = [
  ['prettier', '--check', '--ignore-unknown', ...changed],
  ...(code.length === 0
    ? []
    : [
        ['eslint', '--no-warn-ignored', ...code],
        // The service worker's types build on a file that this writes.
        ['pnpm', '--dir', 'apps/web', 'exec', 'svelte-kit', 'sync'],
        ['pnpm', '--filter', 'type-checker', 'check'],
        ...svelteFolders.map((folder) => ['pnpm', '--dir', folder, 'types']),
      ]),
  ['vitest', 'related', '--run', '--passWithNoTests', '--reporter=dot', ...changed],
];

for (const [command, ...args] of commands) {
  const { status } = spawnSync(command, args, {
    cwd: root,
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

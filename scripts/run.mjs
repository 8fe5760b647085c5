// Installs the workspace and runs one of its scripts with the pinned pnpm, so only npm is needed.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('../', import.meta.url);
const { engines, packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

/** Says so and exits if this Node is outside `engines`. Nothing is installed yet, so no library reads the range. */
function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const lines = engines.node.split(' || ').map((range) => {
    const [, sign, first, second] = /^(\^|>=)(\d+)\.(\d+)\.0$/.exec(range);
    const lowest = second === '0' ? first : `${first}.${second}`;
    return {
      words: sign === '^' ? `${lowest} to ${first}.x` : `${lowest} and later`,
      fits: major === Number(first) ? minor >= Number(second) : sign === '>=' && major > Number(first),
    };
  });
  if (lines.some(({ fits }) => fits)) return;
  const wanted = new Intl.ListFormat('en', { type: 'disjunction' }).format(lines.map(({ words }) => words));
  console.error(`The tools that build Puzzles need Node ${wanted}. This is Node ${process.versions.node}.`);
  process.exit(1);
}

/** @param {string[]} args */
function pnpm(...args) {
  const { status, error } = spawnSync('npx', ['--yes', packageManager, ...args], {
    cwd: root,
    stdio: 'inherit',
    shell: process.platform === 'win32',
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

checkNode();
pnpm('install', '--frozen-lockfile', '--config.confirmModulesPurge=false');
pnpm('run', ...process.argv.slice(2));

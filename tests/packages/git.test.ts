import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { manifestIn, published, root } from '../../scripts/published.mjs';
import { npmInstall, run, TYPESCRIPT } from './support/run';
import { testUse } from './support/use';

/** Commits the working tree as it stands to a new repository, whatever the checkout's history or settings. */
async function snapshot(repository: string): Promise<void> {
  mkdirSync(repository);
  const blank = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_SYSTEM: '/dev/null' };
  const git = (...args) => run(repository, 'git', args, blank);
  await git('init');
  await git('--work-tree', root, 'add', '--all');
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Snapshot');
}

describe('the root package', () => {
  const manifest = manifestIn(root);

  test('exports what each package does, under its short name', () => {
    // Only the site in this workspace uses that condition.
    const withoutSource = (condition, target) => (condition === '@puzzles/source' ? undefined : target);
    const exported = published.flatMap(({ short, manifest: { exports } }) =>
      Object.entries(exports)
        .filter(([path]) => path !== './package.json')
        .map(([path, target]) => [
          `./${short}${path.slice(1)}`,
          JSON.parse(JSON.stringify(target, withoutSource).replaceAll('./dist/', `./dist/${short}/`)),
        ]),
    );
    expect(exported.map(([path]) => path)).toContain('./games/lazy');
    // Most follow one pattern, so the manifest spells out only the others.
    const resolved = (path) =>
      manifest.exports[path] ??
      JSON.parse(JSON.stringify(manifest.exports['./*']).replaceAll('*', path.slice(2)));
    expect(Object.fromEntries(exported.map(([path]) => [path, resolved(path)]))).toEqual(
      Object.fromEntries(exported),
    );
  });

  test('depends on what they depend on', () => {
    const outside = published
      .flatMap(({ manifest: { dependencies = {} } }) => Object.entries(dependencies))
      .filter(([name]) => !name.startsWith('@puzzles/'));
    expect(manifest.dependencies).toEqual(Object.fromEntries(outside));
  });
});

describe('installed from a git URL', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'puzzles-git-'));
  const project = join(scratch, 'from-git');

  beforeAll(async () => {
    const repository = join(scratch, 'repository');
    await snapshot(repository);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    // The flags are those that the docs give, so that they are tried with whichever npm runs the tests.
    const [, flags] = /^npm install (.+) git\+file:/m.exec(
      readFileSync(join(root, 'docs/library.md'), 'utf8'),
    );
    // This is the default from npm 12 on.
    writeFileSync(join(project, '.npmrc'), 'allow-git=none\n');
    // The cache starts empty, so every package is really built.
    const cache = join(scratch, 'turbo-cache');
    await npmInstall(project, [...flags.split(' '), `git+${pathToFileURL(repository)}`], {
      TURBO_CACHE_DIR: cache,
    });
    // scripts/check.mjs names the workspace's cache, whose own build then has nothing left to do.
    const { TURBO_CACHE_DIR } = process.env;
    if (TURBO_CACHE_DIR) cpSync(cache, TURBO_CACHE_DIR, { recursive: true });
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test.each(published)('has the README of $short', ({ short, manifest }) => {
    const readme = readFileSync(join(project, 'node_modules/puzzles/dist', short, 'README.md'), 'utf8');
    expect(readme).toContain(`# ${manifest.name}\n`);
  });

  testUse(project, 'puzzles/', TYPESCRIPT[7]);
});

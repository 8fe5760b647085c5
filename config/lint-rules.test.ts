import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../scripts/published.mjs';

const eslint = new ESLint({ cwd: root });

/** What the rules about imports and games say of some code, if it stood in that file. */
async function complaints(filePath: string, code: string): Promise<string[]> {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(code, { filePath });
  expect(fatalErrorCount).toBe(0);
  return messages
    .filter(({ ruleId }) => /^(puzzles\/|no-restricted-imports)/.test(ruleId ?? 'puzzles/ignored'))
    .map(({ message }) => message);
}

const script = (code: string) => `<script lang="ts">${code}</script>`;

describe('imports', () => {
  const CORE = `import { grade } from '@puzzles/suguru-core';`;

  test.each([
    ['packages/grid/src/a.ts', `import '@puzzles/games';`, 'one way'],
    ['packages/takuzu-core/src/a.ts', CORE, 'one way'],
    ['packages/games/src/a.ts', `export * from '@puzzles/hints/lazy';`, 'one way'],
    ['packages/play/src/suguru.ts', `import '@puzzles/board';`, 'one way'],
    ['packages/play/src/a.ts', `import '@puzzles/play';`, 'one way'],
    ['apps/cli/src/a.ts', CORE, 'one way'],
    ['apps/cli/src/suguru.ts', CORE, 'one way'],
    ['apps/web/src/lib/A.svelte', script(CORE), 'one way'],
    ['apps/web/src/lib/a.ts', `await import('@puzzles/takuzu-core');`, 'one way'],
    ['apps/web/src/lib/a.ts', `import '../../../../packages/takuzu-core/src/index';`, 'by its name'],
    ['packages/hints/src/a.ts', CORE, 'per-game module'],
    ['packages/print/src/a.ts', `import type { Puzzle } from '@puzzles/suguru-core';`, 'per-game module'],
    ['packages/play/src/a.ts', `type A = import('@puzzles/suguru-core').Puzzle;`, 'per-game module'],
    ['packages/board/src/A.svelte', script(CORE), 'per-game module'],
  ])('%s may not say %s', async (file, code, reason) => {
    expect(await complaints(file, code)).toEqual([expect.stringContaining(reason)]);
  });

  test.each([
    ['packages/games/src/a.ts', CORE],
    ['packages/hints/src/suguru.ts', CORE],
    ['packages/hints/src/suguru/a.ts', CORE],
    ['packages/hints/src/a.test.ts', CORE],
    ['packages/board/src/SuguruCell.svelte', script(CORE)],
    ['apps/web/src/lib/a.ts', `await import('@puzzles/games/lazy');`],
  ])('%s may say %s', async (file, code) => {
    expect(await complaints(file, code)).toEqual([]);
  });
});

describe('asking which game', () => {
  const REFUSED = [expect.stringContaining('which game')];

  test.each([
    `game === 'takuzu'`,
    `'suguru' !== puzzle.game`,
    'game == `suguru`',
    `game != ('takuzu' as const)`,
    `switch (game) { case 'suguru': }`,
    `'regions' in puzzle`,
    `Object.hasOwn(puzzle, 'distinctLines')`,
    `['suguru'].includes(game)`,
    `path.startsWith('takuzu')`,
  ])('%s is refused', async (code) => {
    expect(await complaints('apps/cli/src/a.ts', code)).toEqual(REFUSED);
    expect(await complaints('packages/play/src/a.ts', code)).toEqual(REFUSED);
  });

  test.each([`{#if game === 'suguru'}a{/if}`, `<p hidden={'regions' in puzzle}></p>`])(
    '%s is refused in markup',
    async (code) => expect(await complaints('apps/web/src/lib/A.svelte', code)).toEqual(REFUSED),
  );

  test.each([
    ['packages/games/src/a.ts', `game === 'takuzu'`],
    ['packages/play/src/takuzu.ts', `game === 'takuzu'`],
    ['apps/web/src/lib/solver/suguru/a.ts', `'regions' in puzzle`],
    ['apps/web/src/lib/a.ts', `puzzle.game === game`],
    ['apps/web/src/lib/a.ts', `generate({ game: 'takuzu' })`],
  ])('%s may say %s', async (file, code) => {
    expect(await complaints(file, code)).toEqual([]);
  });
});

describe('import circles', () => {
  function check(files: Record<string, string>) {
    const repository = mkdtempSync(join(tmpdir(), 'puzzles-lint-'));
    onTestFinished(() => rmSync(repository, { recursive: true }));
    for (const [name, code] of Object.entries(files)) {
      mkdirSync(dirname(join(repository, name)), { recursive: true });
      writeFileSync(join(repository, name), code);
    }
    const args = [join(root, 'scripts/import-circles.mjs'), repository];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    return { status, circles: stderr.replace(/\S+\//g, '').match(/(?<=circle: ).*/g) };
  }

  test('are found through types, an index, a component and an alias', () => {
    const found = check({
      'packages/a/src/one.ts': `import type { Two } from './two';`,
      'packages/a/src/two.ts': `import type { One } from './one';`,
      'packages/b/src/index.ts': `export * from './part';`,
      'packages/b/src/part.ts': `import { other } from '.';`,
      'apps/web/src/lib/View.svelte': script(`import type { State } from '$lib/state.svelte';`),
      'apps/web/src/lib/state.svelte.ts': `const view = import('./View.svelte');`,
    });
    expect(found.status).toBe(1);
    expect(found.circles?.map((circle) => [...new Set(circle.split(' → '))].sort().join(' ')).sort()).toEqual(
      ['View.svelte state.svelte.ts', 'index.ts part.ts', 'one.ts two.ts'],
    );
  });

  test('are not found in a chain', () => {
    const files = { 'packages/a/src/one.ts': `import './two';`, 'packages/a/src/two.ts': '' };
    expect(check(files)).toEqual({ status: 0, circles: null });
  });
});

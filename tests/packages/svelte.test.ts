// The board's unstable entries, as a Svelte and Vite project gets them from the tarballs.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LOCALES } from '../../packages/grid/src/index';
import { beforeAll, expect, inject, test } from 'vitest';
import { root } from '../../scripts/published.mjs';
import { run, tool } from './support/run';

const folder = join(inject('project'), 'svelte-app');
const board = join(root, 'packages/board');
const plugin = pathToFileURL(
  createRequire(join(board, 'package.json')).resolve('@sveltejs/vite-plugin-svelte'),
);

const FILES = {
  'package.json': '{ "type": "module", "dependencies": { "@puzzles/board": "*", "svelte": "*" } }',
  'vite.config.js': `import { svelte } from '${plugin}';
    export default { plugins: [svelte({ configFile: false })] };`,
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      skipLibCheck: true,
      target: 'es2023',
      module: 'esnext',
      moduleResolution: 'bundler',
    },
    include: ['*.svelte'],
  }),
  'App.svelte': `<script lang="ts">
      import { Engine, Game, startWorker, type BasicLanguage } from '@puzzles/board/unstable';
      import { WorkerClient } from '@puzzles/board/unstable-worker';
      import { Progress, Table } from '@puzzles/play';

      let { language }: { language: BasicLanguage } = $props();
      const progress = new Progress();
      const engine = new Engine(startWorker);
      const table = new Table('suguru', engine, progress);
      $effect(() => void table.resume());
      // @ts-expect-error the components are typed
      const wrong: import('svelte').ComponentProps<typeof Game>['controls'] = 'some';
    </script>
    <Game {table} {progress} {engine} {language} />
    <p>{typeof WorkerClient} {wrong}</p>`,
  'index.html': `<script type="module">
      import '@puzzles/board/unstable.css';
      import { loadLanguage } from '@puzzles/board/unstable';
      import { mount } from 'svelte';
      import App from './App.svelte';
      loadLanguage('de').then((language) => mount(App, { target: document.body, props: { language } }));
    </script>`,
  'server.js': `import { loadLanguage } from '@puzzles/board/unstable';
    import { render } from 'svelte/server';
    import App from './App.svelte';
    console.log(render(App, { props: { language: await loadLanguage('de') } }).body);`,
};

const vite = (...args) => run(folder, tool('vite'), ['build', '--logLevel', 'error', ...args]);

beforeAll(() => {
  mkdirSync(folder);
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
});

test('a game builds for the browser, with its styles, its worker and each language apart', async () => {
  await vite();
  const assets = join(folder, 'dist/assets');
  const files = readdirSync(assets);
  const read = (pattern) =>
    readFileSync(
      join(
        assets,
        files.find((name) => pattern.test(name)),
      ),
      'utf8',
    );
  expect(read(/^index-.*\.css$/)).toContain('--puzzle-accent');
  expect(read(/^worker-.*\.js$/)).toContain('postMessage');
  expect(LOCALES.filter((locale) => files.some((name) => name.startsWith(`${locale}-`)))).toEqual(LOCALES);
});

test('a game renders on a server, in the language asked for', async () => {
  await vite('--ssr', 'server.js', '--outDir', 'server');
  expect(await run(folder, 'node', ['server/server.js'])).toContain('Rückgängig');
});

test('the components are typed', async () => {
  const report = await run(folder, join(board, 'node_modules/.bin/svelte-check'), [
    '--tsconfig',
    'tsconfig.json',
  ]);
  expect(report).toContain('0 errors');
});

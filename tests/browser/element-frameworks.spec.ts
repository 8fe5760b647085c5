// These use the built package, as packages/board/examples imports it.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { enterOne, expect, test } from './support/host';

const cwd = fileURLToPath(new URL('../../packages/board/examples', import.meta.url));
const node = (...args) =>
  promisify(execFile)(process.execPath, args, { cwd }).then(
    ({ stdout }) => stdout,
    ({ stdout, stderr }) => `Failed: ${stdout}${stderr.slice(-2000)}`,
  );

test('a server can import and require the package, and gains no globals', async () => {
  const program = `const before = Reflect.ownKeys(globalThis).length;
    require('@puzzles/board');
    import('@puzzles/board').then(() => console.log('gained ' + (Reflect.ownKeys(globalThis).length - before)));`;
  expect(await node('-e', program)).toBe('gained 0\n');
});

test('the tags and events are typed for the DOM, React and Vue', async () => {
  expect(await node('../node_modules/vue-tsc/bin/vue-tsc.js')).toBe('');
});

test('the tags and events are typed for Svelte', async () => {
  const report = await node(
    '../node_modules/svelte-check/bin/svelte-check',
    '--tsconfig',
    'tsconfig.svelte.json',
    '--output',
    'machine',
  );
  expect(report.match(/(?<=(ERROR|WARNING) ).*/g)).toEqual([
    expect.stringMatching(/^"Refused.svelte" .*tricky.* is not assignable/),
    expect.stringMatching(/^"Refused.svelte" .*'seconds' does not exist/),
    expect.stringMatching(/^"Refused.svelte" .*'regions' does not exist/),
  ]);
});

test('React, Vue and Svelte set attributes, hear events and call methods', async ({ page, host }) => {
  const out = test.info().outputPath();
  expect(
    await node('../node_modules/vite/bin/vite.js', 'build', '--outDir', out, '--logLevel', 'error'),
  ).toBe('');
  const files = Object.fromEntries(
    readdirSync(out).map((name) => [`/${name}`, readFileSync(join(out, name), 'utf8')]),
  );
  await host.open('<body><script type="module" src="main.js"></script>', { files });
  for (const name of ['React', 'Vue', 'Svelte']) {
    const app = page.getByRole('region', { name });
    await expect(app.getByRole('gridcell')).toHaveCount(36);
    const empty = await app.getByRole('gridcell', { name: 'empty' }).count();
    await enterOne(app);
    await expect(app.locator('output')).toHaveText(String(empty - 1));
    await app.getByRole('button', { name: 'Undo' }).click();
    await expect(app.locator('output')).toHaveText(String(empty));
    await app.getByRole('button', { name: 'Larger' }).click();
    await expect(app.getByRole('gridcell')).toHaveCount(64);
  }
  expect(page.workers()).toHaveLength(1);
});

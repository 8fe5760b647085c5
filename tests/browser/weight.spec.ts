import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { open } from './support/game';
import { expect, test } from './support/test';

const gzipped = (code) => gzipSync(code).length;

// French has the longest catalogues.
for (const path of ['/takuzu/', '/fr/suguru/', '/fr/suguru/daily/']) {
  test(`${path} loads at most 115 kB of gzipped JavaScript before play`, async ({ page, context }) => {
    const scripts = new Set();
    context.on(
      'request',
      (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname),
    );
    await open(page, path);
    scripts.delete('/service-worker.js');
    expect([...scripts].some((script) => script.includes('/workers/chunks/'))).toBe(true);
    const bytes = [...scripts].reduce(
      (sum, script) => sum + gzipped(readFileSync(`apps/web/build${script}`)),
      0,
    );
    console.log(`${path}: ${bytes} bytes of gzipped JavaScript in ${scripts.size} files`);
    expect(bytes).toBeLessThanOrEqual(115_000);
  });
}

test('no worker’s chunk imports its entry file, which Safari would run twice', () => {
  const folder = 'apps/web/build/_app/immutable/workers/chunks';
  const chunks = readdirSync(folder);
  expect(chunks.length).toBeGreaterThan(0);
  expect(chunks.filter((name) => readFileSync(`${folder}/${name}`, 'utf8').includes('../worker-'))).toEqual(
    [],
  );
});

for (const core of ['takuzu-core', 'suguru-core']) {
  test(`generate from ${core} bundles to at most 20 kB gzipped`, async () => {
    const entry = 'entry';
    const code = `import { generate } from '${process.cwd()}/packages/${core}/dist/index.js'; console.log(generate());`;
    const { output } = await build({
      configFile: false,
      logLevel: 'silent',
      plugins: [
        {
          name: entry,
          resolveId: (id) => (id === entry ? id : null),
          load: (id) => (id === entry ? code : null),
        },
      ],
      build: { write: false, rolldownOptions: { input: entry } },
    });
    expect(output).toHaveLength(1);
    expect(output[0].code).toContain('GAVE_UP');
    console.log(`${core}: ${gzipped(output[0].code)} bytes`);
    expect(gzipped(output[0].code)).toBeLessThanOrEqual(20_000);
  });
}

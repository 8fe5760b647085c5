import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { describe, expect, inject, test } from 'vitest';
import { manifestIn, published, root } from '../../scripts/published.mjs';
import { entryPoints } from './support/entry-points';
import { compile, TYPESCRIPT } from './support/run';
import { testUse } from './support/use';

describe('installed from tarballs', () => testUse(inject('project'), '@puzzles/', TYPESCRIPT[6]));

test('every library but the board has types that compile without the DOM', async () => {
  const names = entryPoints.map(({ name }) => name).filter((name) => !name.startsWith('board'));
  expect(names).toContain('play');
  const imports = names.map((name, index) => `export * as entry${index} from '@puzzles/${name}';`);
  writeFileSync(join(inject('project'), 'no-dom.mts'), imports.join('\n'));
  expect(await compile(inject('project'), ['no-dom.mts'], ['--lib', 'es2023', '--noEmit'])).toBe('');
});

describe.each(published)('$short', ({ short, folder, manifest }) => {
  const tarball = join(inject('scratch'), `${short}.tgz`);
  const installed = join(inject('project'), 'node_modules', manifest.name);
  const modules = entryPoints.filter((entry) => entry.folder === folder);

  test('ships its licence and a README with an example, and no tests', () => {
    expect(readFileSync(join(installed, 'LICENSE'), 'utf8')).toBe(
      readFileSync(join(root, 'LICENSE'), 'utf8'),
    );
    expect(readFileSync(join(installed, 'README.md'), 'utf8')).toMatch(/^```(js|ts|sh|html)/m);
    expect(readdirSync(installed, { recursive: true }).filter((file) => /\.test\./.test(file))).toEqual([]);
  });

  test('has a whole manifest', () => {
    const packed = manifestIn(installed);
    expect(Object.keys(packed)).toEqual(
      expect.arrayContaining(['description', 'keywords', 'license', 'engines', 'exports', 'sideEffects']),
    );
    expect(packed.publishConfig).toEqual({ access: 'public' });
    expect(JSON.stringify(packed)).not.toContain('workspace:');
    // The packages use each other's internal entries, which any release may change.
    const siblings = Object.entries(packed.dependencies ?? {}).filter(([name]) =>
      name.startsWith('@puzzles/'),
    );
    expect(siblings.filter(([, range]) => range !== packed.version)).toEqual([]);
    expect(existsSync(join(installed, packed.bin?.puzzles ?? packed.exports['.'].require.types))).toBe(true);
  });

  test('is clean by publint', async () => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
    const { messages, pkg } = await publint({ pack, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg, { color: false }))).toEqual([]);
  });

  async function problemsOfTypes(entrypoints) {
    const packed = createPackageFromTarballData(new Uint8Array(readFileSync(tarball)));
    const analysis = await checkPackage(packed, { entrypoints });
    expect(analysis.types).toEqual({ kind: 'included' });
    expect(Object.keys(analysis.entrypoints)).toEqual(entrypoints);
    return analysis.problems;
  }

  // Only the command has nothing to import.
  if (!manifest.bin) {
    test('is clean by arethetypeswrong', async () => {
      const paths = modules.map(({ name }) => `.${name.slice(short.length)}`);
      expect(paths).toContain('.');
      expect(await problemsOfTypes(paths)).toEqual([]);
    });
  }

  if (short === 'board') {
    test('has unstable entries that are clean by arethetypeswrong as ES modules', async () => {
      const problems = await problemsOfTypes(['./unstable', './unstable-worker']);
      // Svelte components have no CommonJS form.
      expect(
        problems.filter(({ resolutionKind }) => !['node10', 'node16-cjs'].includes(resolutionKind)),
      ).toEqual([]);
    });
  }
});

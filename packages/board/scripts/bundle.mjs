import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { sourceAliases } from '../../../config/sources.js';
import { elementPatches } from './shrink/library-patches.mjs';

/** The oldest JavaScript and browser that the builds run on. */
export const TARGET = ['es2022', 'safari16.4'];

/** No element asks for a puzzle on `regions`, so the generator that takes them is left out. */
const withoutDrawnLayouts = () => ({
  name: 'without-drawn-layouts',
  transform: {
    filter: { id: /\/games\/src\/lazy\.ts$/ },
    order: 'pre',
    handler(code) {
      const choice = /options\?\.regions === undefined\s+\? (import\(.*?\))\s+: import\(.*?\)/;
      if (!choice.test(code)) this.error('games/lazy no longer chooses a generator by `regions`.');
      return code.replace(choice, '$1');
    },
  },
});

/** Bundles one file of `src/` with all that it imports, and returns the files made. */
export async function bundle(entry, format, { plugins = [], define, output, license, minify } = {}) {
  const [result] = await build({
    configFile: false,
    root: fileURLToPath(new URL('..', import.meta.url)),
    logLevel: 'warn',
    define,
    resolve: { alias: sourceAliases },
    // `tree` builds elements one by one instead of through `innerHTML`, which a page's policy may forbid.
    plugins: [
      withoutDrawnLayouts(),
      ...plugins,
      ...elementPatches,
      svelte({ compilerOptions: { discloseVersion: false, fragments: 'tree' } }),
    ],
    worker: {
      format: 'iife',
      plugins: () => [withoutDrawnLayouts()],
      rolldownOptions: { output: { codeSplitting: false } },
    },
    build: {
      target: TARGET,
      write: false,
      license,
      minify,
      cssMinify: true,
      lib: { entry: `src/${entry}`, formats: [format], name: 'puzzles', fileName: 'index' },
      rolldownOptions: { output },
    },
  });
  return result.output.map(({ fileName, code, source, moduleIds }) => ({
    fileName,
    source: code ?? source,
    moduleIds,
  }));
}

import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { sourceAliases } from '../../../config/sources.js';

/** Every compiled component imports a module that reads the DOM at once, and servers and workers have none. */
const loadsWithoutDom = {
  name: 'loads-without-dom',
  transform: {
    filter: { id: /svelte\/src\/internal\/init-operations\.js$/ },
    handler: (code) => code.replace('init_operations();', "if (typeof Element !== 'undefined') $&"),
  },
};

/** Bundles one file of `src/` with all that it imports, and returns the files made. */
export async function bundle(entry, format, { plugins = [], define, output, license } = {}) {
  const [result] = await build({
    configFile: false,
    root: fileURLToPath(new URL('..', import.meta.url)),
    logLevel: 'warn',
    define,
    resolve: { alias: sourceAliases },
    // `tree` builds elements one by one instead of through `innerHTML`, which a page's policy may forbid.
    plugins: [
      ...plugins,
      loadsWithoutDom,
      svelte({ compilerOptions: { discloseVersion: false, fragments: 'tree' } }),
    ],
    worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
    build: {
      target: ['es2022', 'safari16.4'],
      write: false,
      license,
      lib: { entry: `src/${entry}`, formats: [format], name: 'puzzles', fileName: 'index' },
      rolldownOptions: { output },
    },
  });
  return result.output.map(({ fileName, code, source }) => ({ fileName, source: code ?? source }));
}

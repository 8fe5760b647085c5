import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, type Plugin } from 'vite';
import { boardScripts } from './board-scripts';

/** Puts the language into each catalogue's file name, so that the service worker can pass over the others. */
function nameCatalogues(): Plugin {
  return {
    name: 'name-catalogues',
    applyToEnvironment: ({ name }) => name === 'client',
    outputOptions: (options) => ({
      ...options,
      chunkFileNames({ moduleIds }) {
        const locales = new Set(moduleIds.map((id) => /\/locales\/([\w-]+)\.ts$/.exec(id)?.[1]));
        locales.delete(undefined);
        const pattern = String(options.chunkFileNames);
        return locales.size === 1 ? pattern.replace(/js$/, `${[...locales][0]}.js`) : pattern;
      },
    }),
  };
}

export default defineConfig({
  plugins: [boardScripts(), sveltekit(), nameCatalogues()],
  define: { 'import.meta.env.SITE_URL': JSON.stringify(process.env.SITE_URL ?? '') },
  build: { target: ['es2022', 'safari16.4'] },
  worker: { format: 'es' },
  server: { fs: { allow: ['../..'] } },
});

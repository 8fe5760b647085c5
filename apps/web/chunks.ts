import type { Plugin } from 'vite';

/** What nearly every page needs. In one file it compresses better than in a dozen. */
const SHELL = [
  /node_modules\/(svelte|@sveltejs\/kit|devalue|valibot|comlink)\//,
  // What play has under on-demand/ would bring the solvers and counters with it.
  /packages\/play\/src\/(?!on-demand\/)/,
  /packages\/board\/src\/(game|grid|per-game|ui|worker)\//,
  /src\/lib\/game\//,
  /src\/lib\/site\/(Header|Footer|SiteNotices|Offline|Meta)\.svelte$/,
  /packages\/grid\/src\/language\/grammar\.ts$/,
  /lucide\/.*\/chevron-(left|right)\./,
];

/** Decides which modules share a file in the browser, and names each catalogue's file after its language. */
export function chunks(): Plugin {
  return {
    name: 'chunks',
    applyToEnvironment: ({ name }) => name === 'client',
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [{ name: 'shell', test: (id) => SHELL.some((part) => part.test(id)) }] },
      // With its language in a catalogue's name, the service worker can skip the other languages.
      chunkFileNames({ moduleIds }) {
        const locales = new Set(
          moduleIds.map((id) => /\/locales\/([\w-]+)\.ts$/.exec(id)?.[1].toLowerCase()),
        );
        locales.delete(undefined);
        const pattern = String(options.chunkFileNames);
        return locales.size === 1 ? pattern.replace(/js$/, `${[...locales][0]}.js`) : pattern;
      },
    }),
  };
}

/** Keeps capitals out of the names of built files, because some hosts redirect every address to lower case. */
export function lowerCaseNames(): Plugin {
  return {
    name: 'lower-case-names',
    outputOptions: (options) => ({
      ...options,
      hashCharacters: 'base36',
      // A style sheet would be named after its component.
      assetFileNames: String(options.assetFileNames).replace(/\[name\][.-]/, ''),
    }),
  };
}

/** Safari runs a worker's entry file a second time if a chunk imports it, so what they share goes elsewhere. */
export function workerChunks(): Plugin {
  return { name: 'worker-chunks', options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }) };
}

import { minify } from '@swc/core';
import type { Plugin } from 'vite';
import { generalPatches } from '../../packages/board/scripts/shrink/library-patches.mjs';
import { withRepeatingNames } from '../../packages/board/scripts/shrink/local-names.mjs';

/** What nearly every page needs. In one file it compresses better than in a dozen. */
const SHELL = [
  /node_modules\/(svelte|@sveltejs\/kit|devalue|valibot)\//,
  // What play has under on-demand/ would bring the solvers and counters with it.
  /packages\/play\/src\/(?!on-demand\/)/,
  /packages\/board\/src\/(grid|per-game|ui|worker)\//,
  // A game loads its panels and dialogs once the player has begun.
  /packages\/board\/src\/game\/(?!on-demand\/|HintPanel|Win|\w+Dialog)/,
  /packages\/board\/src\/(daily|messages)\./,
  /src\/lib\/game\//,
  /src\/lib\/site\/(Header|Footer|SiteNotices|Offline|Meta)\.svelte$/,
  /packages\/grid\/src\/language\/grammar\.ts$/,
  /lucide\/.*\/chevron-(left|right)\./,
];

/** What would come into the shell with its neighbours, although no game needs it before play. */
const NOT_BEFORE_PLAY = [
  /node_modules\/svelte\/src\/reactivity\//,
  /packages\/board\/src\/(unstable|load-language|grid\/(marks|reading))\./,
  /packages\/board\/src\/ui\/(PartText|Prose|StarRating)\./,
];

function isInShell(id: string): boolean {
  return SHELL.some((part) => part.test(id)) && !NOT_BEFORE_PLAY.some((part) => part.test(id));
}

/** Decides which modules share a file in the browser, and names each catalogue's file after its language. */
export function chunks(): Plugin {
  return {
    name: 'chunks',
    applyToEnvironment: ({ name }) => name === 'client',
    // Their packages allow for side effects, so importing an index would bring them all along. These files have none.
    transform: {
      filter: { id: NOT_BEFORE_PLAY },
      handler: () => ({ moduleSideEffects: false }),
    },
    // SWC inlines more than Vite's own minifier, which runs after it.
    renderChunk: {
      order: 'post',
      async handler(code, { name }) {
        if (name !== 'shell') return null;
        return (await minify(code, { module: true, ecma: 2022, compress: { passes: 3 }, mangle: false }))
          .code;
      },
    },
    // Only here has the minifier given its names.
    generateBundle: {
      order: 'post',
      handler(_, files) {
        for (const file of Object.values(files)) {
          if (file.type === 'chunk' && file.name === 'shell') file.code = withRepeatingNames(file.code);
        }
      },
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [{ name: 'shell', test: isInShell }] },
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

/** Takes out of Svelte and Valibot what no page uses. */
export function smallerLibraries(): Plugin[] {
  return generalPatches.map((patch) => ({
    ...patch,
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
  }));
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

/** Decides which modules of a worker share a file. */
export function workerChunks(): Plugin {
  // A generator compresses better in one file with all that it imports than in the pieces that the solvers share.
  const groups = [
    {
      name: 'shared',
      test: /grid\/src\/(generating|rating\/(effort|fit)|checks\/options|cells\/(?!names))|worker\/serve|play\/src\/dealer/,
    },
    { name: 'takuzu', test: /takuzu-core\/src\/generate\.ts$/ },
    { name: 'suguru', test: /suguru-core\/src\/generate\/grown\.ts$/ },
  ];
  let isScanner = false;
  return {
    name: 'worker-chunks',
    // Safari runs a worker's entry file a second time if a chunk imports it, so what they share goes elsewhere.
    options(options) {
      isScanner = String(options.input).endsWith('/scanner-worker.ts');
      return { ...options, preserveEntrySignatures: 'strict' };
    },
    // The scanner is one file, so that the service worker can leave it out by its name.
    outputOptions: (options) => ({ ...options, codeSplitting: isScanner ? false : { groups } }),
  };
}

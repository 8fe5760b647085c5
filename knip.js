import { manifestIn, root } from './scripts/published.mjs';

/** Catalogues are imported by a path with the language in it, which knip cannot follow. */
const CATALOGUES = 'src/**/locales/*.ts';

/** @type {import('knip').KnipConfig} */
export default {
  // A type in an exported signature is exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    '.': {
      entry: [
        'scripts/*.{mjs,cjs}',
        'config/library.ts',
        'bench/{benchmark,soak,limits,levels}.ts',
        'bench/**/*-child.{ts,mjs}',
        'tests/packages/{*.test,support/install}.ts',
      ],
      playwright: { config: ['playwright.config.ts', 'tests/other-browsers/playwright.config.ts'] },
      ignoreDependencies: [
        // For the builds that the root package ships when installed from git.
        ...Object.keys(manifestIn(root).dependencies),
        // The benchmark and the browser tests reach these through tsconfig paths.
        /^@puzzles\//,
      ],
    },
    'apps/cli': { entry: ['src/{main,worker}.ts'] },
    'apps/web': {
      // Loaded on demand in ways that knip cannot follow.
      entry: [
        'src/hooks.ts',
        'src/lib/guide/mount-example.ts',
        'src/lib/solver/verdict/save-picture.ts',
        'src/lib/print/printer.ts',
        CATALOGUES,
      ],
      // SvelteKit writes these.
      ignoreUnresolved: [/^\.\/\$types$/],
      // A stylesheet names its files.
      ignoreDependencies: ['@fontsource-variable/inter'],
    },
    'packages/board': {
      entry: [
        'src/{index,script,script-language}.ts',
        'examples/{main.tsx,Refused.*,vite.config.js}',
        CATALOGUES,
      ],
      // The browser tests run the first by its path, and scripts/components.mjs runs the second.
      ignoreDependencies: ['vue-tsc', '@sveltejs/package'],
    },
    // Loaded on demand through a table, which knip cannot follow.
    'packages/games': { entry: ['src/suguru/{generator,layout-generator}.ts'] },
    // The other packages' tests import these.
    'packages/grid': { entry: ['src/testing/{texts,values,released,remembered}.ts'] },
    'packages/practice': { entry: [CATALOGUES] },
    'packages/print': {
      // Loaded on demand in a way that knip cannot follow.
      entry: ['src/pdf/pdf-lib.ts'],
      // The font script resolves them by path.
      ignoreDependencies: ['@expo-google-fonts/inter', '@expo-google-fonts/literata'],
    },
    'packages/scan': {
      // The benchmark and the other packages' tests import these.
      entry: ['src/testing/{other,plain-picture}.ts'],
      // scripts/embed-codecs.mjs reads the first by path, and the simulator its typefaces.
      ignoreDependencies: ['@jsquash/png', /^@fontsource\//],
    },
  },
};

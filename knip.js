import { manifestIn, root } from './scripts/published.mjs';

/** @type {import('knip').KnipConfig} */
export default {
  // A type in an exported signature is exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    '.': {
      entry: [
        'scripts/*.mjs',
        'bench/{benchmark,soak,levels}.ts',
        'bench/**/*-child.ts',
        'tests/packages/{*.test,support/install}.ts',
      ],
      ignoreDependencies: [
        // For the builds that the root package ships when installed from git.
        ...Object.keys(manifestIn(root).dependencies),
        // The benchmark and the browser tests reach these through tsconfig paths.
        /^@puzzles\//,
        // Run by its path.
        '@arethetypeswrong/cli',
      ],
    },
    'apps/cli': { entry: ['src/{main,worker}.ts'] },
    'apps/web': { ignoreUnresolved: ['./$types'] },
    'packages/board': {
      entry: ['src/{index,script,script-language}.ts', 'examples/{main.tsx,Refused.*,vite.config.js}'],
      // The browser tests run it by its path.
      ignoreDependencies: ['vue-tsc'],
    },
    // The font script resolves it by path.
    'packages/print': { ignoreDependencies: ['@expo-google-fonts/inter'] },
  },
};

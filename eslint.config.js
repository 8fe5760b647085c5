import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { rules } from './config/lint-rules.js';

const CORES = ['takuzu-core', 'suguru-core'];

/** Imports run one way: each workspace may use only these others. */
const MAY_IMPORT = {
  'packages/grid': [],
  'packages/takuzu-core': ['grid'],
  'packages/suguru-core': ['grid'],
  'packages/games': ['grid', ...CORES],
  'packages/hints': ['grid', ...CORES, 'games'],
  'packages/play': ['grid', ...CORES, 'games'],
  'packages/scan': ['grid', ...CORES, 'games'],
  'packages/print': ['grid', ...CORES, 'games', 'hints'],
  'packages/practice': ['grid', ...CORES, 'games', 'hints', 'play'],
  'packages/board': ['grid', ...CORES, 'games', 'hints', 'play'],
  'packages/board/examples': ['board'],
  'apps/web': ['grid', 'games', 'hints', 'play', 'scan', 'print', 'practice', 'board'],
  'apps/cli': ['grid', 'games', 'hints', 'scan', 'print'],
};

/** The packages that stand on `games` and choose between the games in modules of their own. */
const ABOVE_GAMES = Object.keys(MAY_IMPORT).filter(
  (folder) => folder.startsWith('packages/') && MAY_IMPORT[folder].includes('games'),
);
/** The files that may know which game they are for. */
const PER_GAME_MODULES = ['**/{takuzu,suguru}.ts', '**/{Takuzu,Suguru}*.svelte', '**/{takuzu,suguru}/**'];

const oneWay = (allowed) => ({
  regex: `^@puzzles/(?!(${allowed.join('|')})(/|$))`,
  message: 'Imports run one way; see docs/architecture.md.',
});
const NO_CORE = {
  regex: `^@puzzles/(${CORES.join('|')})(/|$)`,
  message: 'Go through @puzzles/games. Only a per-game module of a package may import a core.',
};
const NO_PATH_INTO_A_PACKAGE = {
  regex: String.raw`^(\.\./)+((packages|apps)/)?[\w-]+/(src|dist)/`,
  message: 'Import another package by its name.',
};
const restrict = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns }],
  'puzzles/no-restricted-import-calls': ['error', ...patterns],
});
/** Of its own core, a counter may use only its own folder and the puzzle's shape. */
const COUNTER_MAY_IMPORT = {
  'packages/*-core/src/count.ts': String.raw`\./count/[\w-]+|\./puzzle`,
  'packages/*-core/src/count/**': String.raw`\./[\w-]+|\.\./puzzle`,
};
const EXACT_MATH = [
  'abs',
  'ceil',
  'floor',
  'imul',
  'max',
  'min',
  'round',
  'sign',
  'sqrt',
  'PI',
  'SQRT1_2',
  'SQRT2',
];
const TESTS = ['**/*.test.ts', '**/*.spec.ts', '**/testing/**', 'tests/**'];

export default defineConfig(
  globalIgnores([
    '**/dist/',
    'packages/scan/src/decode/codecs/*.js',
    '**/build/',
    '**/.svelte-kit/',
    'test-results/',
    'playwright-report/',
  ]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { plugins: { puzzles: { rules } }, languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts', 'apps/web/**'],
    // Links get their base path and language from one function, which this rule cannot see into.
    rules: { 'svelte/no-navigation-without-resolve': 'off' },
  },
  // For each file, the last of these that matches holds.
  Object.entries(MAY_IMPORT).flatMap(([folder, allowed]) => {
    const files = [`${folder}/**`];
    const inSource = [oneWay(allowed), NO_PATH_INTO_A_PACKAGE];
    return [
      { files, rules: restrict(oneWay(allowed)) },
      { files, ignores: TESTS, rules: restrict(...inSource) },
      ABOVE_GAMES.includes(folder)
        ? { files, ignores: [...TESTS, ...PER_GAME_MODULES], rules: restrict(...inSource, NO_CORE) }
        : [],
    ];
  }),
  {
    files: ['apps/*/src/**', 'packages/*/src/**'],
    ignores: ['packages/{grid,*-core,games}/**', ...PER_GAME_MODULES, ...TESTS],
    rules: { 'puzzles/no-game-comparison': 'error' },
  },
  Object.entries(COUNTER_MAY_IMPORT).map(([files, allowed]) => ({
    files: [files],
    ignores: TESTS,
    rules: restrict(oneWay(['grid']), NO_PATH_INTO_A_PACKAGE, {
      regex: String.raw`^(?!(${allowed})$)\.`,
      message: 'The counter checks the solver and the generator, so it may share no code with them.',
    }),
  })),
  {
    files: ['packages/scan/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[object.name='Math'][property.name!=/^(${EXACT_MATH.join('|')})$/], BinaryExpression[operator='**']`,
          message: 'Engines may round this differently, and a scan must give the same result everywhere.',
        },
      ],
    },
  },
  {
    files: ['packages/*-core/src/**'],
    // `rate` counts only to tell whether a puzzle is proper. The generator uses `rating/`, which may not.
    ignores: [...Object.keys(COUNTER_MAY_IMPORT), ...TESTS, 'packages/*-core/src/{index,rate}.ts'],
    rules: restrict(oneWay(['grid']), NO_PATH_INTO_A_PACKAGE, {
      regex: String.raw`^\.\.?/(count|index)(/|$)`,
      message: 'The solver and the generator may not lean on the counter that checks them.',
    }),
  },
);

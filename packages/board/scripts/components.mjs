// Writes the Svelte components to dist/unstable/, uncompiled, for the user's own bundler and Svelte.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const board = fileURLToPath(new URL('..', import.meta.url));
const folder = join(board, 'dist/unstable');
const { exports } = JSON.parse(readFileSync(join(board, 'package.json'), 'utf8'));

/** A relative path in an import, in a stylesheet's `@import`, or in a worker's `new URL`. */
const RELATIVE_PATH = /(?<=(?:from |import |import\(|new URL\()["'])\.[^"']*(?=["'])/g;

/** Vite does not follow `import(`./locales/${locale}.ts`)` inside node_modules, so each file is named. */
function spellOutImports(code, file) {
  return code.replace(/import\(`(\.[^`$]*\/)\$\{(\w+)\}\.ts`\)/g, (_, path, variable) => {
    const loaders = readdirSync(join(dirname(file), path))
      .filter((name) => /^[\w-]+\.js$/.test(name))
      .map((name) => `'${basename(name, '.js')}': () => import('${path}${name}')`);
    return `({ ${loaders.join(', ')} })[${variable}]()`;
  });
}

/** The path with its extension, which Node's rules demand. Types are found by a `.js` path, even a component's. */
function fullPath(path, file) {
  const bare = path.replace(/\.ts$/, '');
  const extension = file.endsWith('.d.ts') ? '.d.ts' : '.js';
  const module = [bare, `${bare}/index`].find((each) => existsSync(join(dirname(file), each + extension)));
  return module ? `${module}.js` : path;
}

const finished = new Set();

/** Corrects the imports of a file, and of every file that it leads to. */
function finish(file) {
  if (finished.has(file)) return;
  finished.add(file);
  const code = spellOutImports(readFileSync(file, 'utf8'), file).replace(RELATIVE_PATH, (path) =>
    fullPath(path, file),
  );
  writeFileSync(file, code);
  for (const path of code.match(RELATIVE_PATH) ?? []) {
    finish(join(dirname(file), file.endsWith('.d.ts') ? path.replace(/\.js$/, '.d.ts') : path));
  }
}

execSync(
  `svelte-package --input src --output ${relative(board, folder)} --tsconfig tsconfig.components.json`,
  {
    cwd: board,
    stdio: 'inherit',
  },
);

for (const [, target] of JSON.stringify(exports).matchAll(/"(\.\/dist\/unstable\/[^"]+)"/g)) {
  finish(join(board, target));
}

// svelte-package copies all of src/, with the tests and the custom elements.
for (const entry of readdirSync(folder, { recursive: true }).map((name) => join(folder, name))) {
  if (![...finished].some((file) => file.startsWith(entry))) rmSync(entry, { recursive: true, force: true });
}

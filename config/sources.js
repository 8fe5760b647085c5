import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../', import.meta.url);
const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', root), 'utf8')).compilerOptions;

/**
 * Each workspace entry point and its source file, so that tests and the site need no library build.
 * @type {Record<string, string>}
 */
export const sources = Object.fromEntries(
  Object.entries(paths).map(([name, [file]]) => [name, fileURLToPath(new URL(file, root))]),
);

/** The same as Vite aliases, each matching the whole name only. */
export const sourceAliases = Object.entries(sources).map(([name, file]) => ({
  find: new RegExp(`^${name}$`),
  replacement: file,
}));

/**
 * The board's unstable entries need no alias. They are resolved through the package's `exports`, where this
 * condition selects their source files.
 */
export const SOURCE_CONDITION = '@puzzles/source';

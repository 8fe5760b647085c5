import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { readSiteUrl, writeFullAddresses } from './full-addresses.js';
import { pagesIn } from './pages.js';

/**
 * Some hosts redirect addresses to lower case, and others tell cases apart. So `pt-br/` is copied to `pt-BR/`,
 * and `puzzles.pt-BR.js` to `puzzles.pt-br.js`.
 */
function copyToOtherSpellings(folder: string): void {
  const copy = (from: string, to: string): void => {
    // The copy "exists" if the two names are the same, and on a disk that ignores case.
    if (!existsSync(join(folder, to))) cpSync(join(folder, from), join(folder, to), { recursive: true });
  };
  for (const name of readdirSync(folder)) if (name.endsWith('.js')) copy(name, name.toLowerCase());
  for (const { route, path, locale } of pagesIn(folder)) if (route === '' && path !== '') copy(path, locale);
}

/** Adds to a built site what SvelteKit does not write. */
export function finish(folder: string, root: string | null): void {
  if (root) writeFullAddresses(folder, root);
  copyToOtherSpellings(folder);
}

/** Checks `SITE_URL` before a build starts, and finishes the site once the adapter has written it. */
export function finishSite(): Plugin {
  let root: string | null = null;
  let written = false;
  return {
    name: 'finish-site',
    apply: 'build',
    // SvelteKit runs its adapter at the end of the server's build.
    applyToEnvironment: ({ name }) => name === 'ssr',
    config: () => void (root = readSiteUrl(process.env.SITE_URL)),
    writeBundle: { order: 'post', sequential: true, handler: () => void (written = true) },
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        // This hook also runs after a failed build, when the folder is missing or holds the last site.
        if (written) finish(resolve(this.environment.config.root, 'build'), root);
      },
    },
  };
}

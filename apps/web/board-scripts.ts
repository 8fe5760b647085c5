import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Plugin } from 'vite';

const BUILD = fileURLToPath(new URL('../../packages/board/scripts/build.mjs', import.meta.url));

/** Builds the scripts from source in a separate process, so that no library has to be built before the site. */
async function buildScripts(): Promise<Map<string, Buffer>> {
  const folder = await mkdtemp(join(tmpdir(), 'puzzles-'));
  try {
    await promisify(execFile)(process.execPath, [BUILD, folder]);
    const files = new Map<string, Buffer>();
    for (const name of await readdir(folder)) files.set(name, await readFile(join(folder, name)));
    return files;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Puts `puzzles.js` and its language files at the site's root, in a build and in the dev server. */
export function boardScripts(): Plugin {
  let files: ReturnType<typeof buildScripts> | null = null;
  return {
    name: 'board-scripts',
    async generateBundle() {
      if (this.environment.config.build.ssr) return;
      for (const [fileName, source] of await buildScripts())
        this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares, watcher }) {
      watcher.on('change', () => (files = null));
      middlewares.use((request, response, next) => {
        const name = /^\/(puzzles[\w.-]*\.js)(\?|$)/.exec(request.url ?? '')?.[1];
        if (!name) return next();
        (files ??= buildScripts()).then((built) => {
          if (built.has(name)) response.setHeader('content-type', 'text/javascript').end(built.get(name));
          else next();
        }, next);
      });
    },
  };
}

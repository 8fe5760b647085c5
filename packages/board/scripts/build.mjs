// Writes the package's JavaScript to dist/, or the classic scripts alone to the folder named.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.mjs';
import { classicScripts } from './classic-scripts.mjs';

// The site's dev server runs this too, and must not get Svelte's development build.
process.env.NODE_ENV = 'production';

const scriptsFolder = process.argv[2];
const folder = scriptsFolder ?? fileURLToPath(new URL('../dist', import.meta.url));
const files = await classicScripts();
if (!scriptsFolder) {
  rmSync(folder, { recursive: true, force: true });
  files.push(
    ...(await bundle('index.ts', 'es', {
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
      // Not named like a licence: pnpm would then leave the project's own LICENSE out of the tarball.
      license: { fileName: 'THIRD-PARTY.md' },
    })),
    ...(await bundle('index.ts', 'cjs', { output: { codeSplitting: false } })),
  );
}
for (const { fileName, source } of files) {
  mkdirSync(dirname(join(folder, fileName)), { recursive: true });
  writeFileSync(join(folder, fileName), source);
}

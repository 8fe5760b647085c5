// npm installs only the root package of a git repository, so this copies every package's build into it.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestIn, published, root } from './published.mjs';

const dist = join(root, 'dist');
const { name } = manifestIn(root);

rmSync(dist, { recursive: true, force: true });
for (const { folder, short, manifest } of published) {
  for (const entry of [...manifest.files, 'README.md']) {
    cpSync(join(folder, entry), join(dist, short, entry === 'dist' ? '' : entry), { recursive: true });
  }
}

// The packages now reach each other through the root package's own exports.
for (const file of readdirSync(dist, { recursive: true }).filter((path) => /\.c?[jt]s$/.test(path))) {
  const code = readFileSync(join(dist, file), 'utf8');
  writeFileSync(
    join(dist, file),
    code.replace(/(?<=\b(?:from|import|require)\s*\(?["'])@puzzles\//g, `${name}/`),
  );
}

// Fails if source files import each other in a circle, even for types alone. `node import-circles.mjs [REPOSITORY]`
// A circle cannot span packages, since ESLint makes their imports run one way.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { root } from './published.mjs';

const SKIPPED = ['node_modules', 'dist', 'build', '.svelte-kit'];
const SCRIPT = /<script\b(?:[^>"]|"[^"]*")*>([^]*?)<\/script>/g;

/**
 * Copies the code in a folder, with each `X.svelte` reduced to its scripts as `X.svelte.ts`. Given the component
 * itself, dependency-cruiser would compile it first, and so miss its imports of types.
 * @param {string} from
 * @param {string} to
 */
function copyCode(from, to) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) {
      if (!SKIPPED.includes(entry.name)) copyCode(source, target);
    } else if (entry.name.endsWith('.svelte')) {
      const scripts = [...readFileSync(source, 'utf8').matchAll(SCRIPT)].map(([, code]) => code);
      writeFileSync(`${target}.ts`, scripts.join('\n'));
    } else if (/\.m?[jt]sx?$/.test(entry.name)) {
      writeFileSync(target, readFileSync(source));
    }
  }
}

const repository = resolve(process.argv[2] ?? root);
const folders = readdirSync(repository).filter((name) =>
  /^(apps|bench|config|packages|scripts|tests)$/.test(name),
);
const copy = realpathSync(mkdtempSync(join(tmpdir(), 'puzzles-circles-')));
try {
  for (const folder of folders) copyCode(join(repository, folder), join(copy, folder));
  const { output } = await cruise(
    folders,
    {
      baseDir: copy,
      tsPreCompilationDeps: true,
      validate: true,
      ruleSet: { forbidden: [{ name: 'no-circles', severity: 'error', from: {}, to: { circular: true } }] },
    },
    { alias: { $lib: join(copy, 'apps/web/src/lib') } },
  );
  const original = (file) => (existsSync(join(repository, file)) ? file : file.replace(/\.ts$/, ''));
  for (const { from, cycle } of output.summary.violations) {
    console.error(`Import circle: ${[from, ...cycle.map(({ name }) => name)].map(original).join(' → ')}`);
    process.exitCode = 1;
  }
} finally {
  rmSync(copy, { recursive: true, force: true });
}

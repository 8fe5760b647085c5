import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { published, root } from '../../scripts/published.mjs';
import { blocksOf, isRunnable, type Block } from './support/examples';
import { compile, run, runScript } from './support/run';

const project = inject('project');
const pages = [
  ...[root, ...published.map(({ folder }) => folder)].map((folder) => join(folder, 'README.md')),
  ...readdirSync(join(root, 'docs'), { recursive: true }).map((file) => join(root, 'docs', file)),
]
  .filter((path) => path.endsWith('.md') && existsSync(path))
  // Its books take some seconds, and publishing.test.ts makes them.
  .filter((path) => path !== join(root, 'docs/publishing.md'))
  .map((path) => ({
    page: relative(root, path),
    folder: join(project, 'examples', relative(root, path)),
    blocks: blocksOf(readFileSync(path, 'utf8')),
  }));

function fileOf({ file, language, line, code }: Block): string {
  const commonJs = language === 'js' && /\brequire\(/.test(code) && !/^import /m.test(code);
  return file ?? `line-${line}.${commonJs ? 'cjs' : language}`;
}

/** Installed from git, the packages go by other names; that installation has its own test. */
const withScopedNames = (code: string): string =>
  code.replace(/(?<=(from |require\(|import\(?) ?')puzzles\//g, '@puzzles/');

beforeAll(async () => {
  const typed: string[] = [];
  for (const { folder, blocks } of pages) {
    mkdirSync(folder, { recursive: true });
    for (const block of blocks.filter((each) => each.file || isRunnable(each))) {
      writeFileSync(join(folder, fileOf(block)), withScopedNames(block.code));
      if (block.language === 'ts') typed.push(join(folder, fileOf(block)));
    }
  }
  expect(typed.length).toBeGreaterThan(0);
  await compile(project, typed, ['--skipLibCheck']);
});

// A page's examples share a folder and run in order, so one may use what an earlier one wrote.
test.for(
  pages.flatMap(({ page, folder, blocks }) =>
    blocks.filter(isRunnable).map((block) => [`${page}:${block.line}`, folder, block] as const),
  ),
)('the example at %s runs', async ([, folder, block]) => {
  const file = fileOf(block);
  const printed =
    block.language === 'sh'
      ? await runScript(project, folder, file)
      : await run(folder, 'node', [file.replace(/\.ts$/, '.js')]);
  if (block.output !== undefined) expect(printed).toBe(block.output);
});

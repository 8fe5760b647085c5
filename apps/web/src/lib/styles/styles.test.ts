import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';

const SITE = new URL('../../', import.meta.url);
const SHARED_SHEET = new URL('../../../../../packages/board/src/styles/controls.css', import.meta.url);

/** The board's classes that a file names. Its custom properties start with `--pz-`, and do not count. */
const boardClassesIn = (url) => readFileSync(url, 'utf8').match(/(?<![\w-])pz-[\w-]+/g) ?? [];

test('the site neither selects nor sets any class of the board’s but the shared ones', () => {
  const shared = boardClassesIn(SHARED_SHEET);
  const used = readdirSync(SITE, { recursive: true })
    .filter((file) => /\.(svelte|css|html|ts)$/.test(file) && statSync(new URL(file, SITE)).isFile())
    .flatMap((file) => boardClassesIn(new URL(file, SITE)).map((name) => ({ file, name })));
  expect(used).not.toEqual([]);
  expect(used.filter(({ name }) => !shared.includes(name))).toEqual([]);
});

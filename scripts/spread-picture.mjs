// Draws docs/spread.png from the book of docs/publishing.md. Run it as `node scripts/run.mjs spread`.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { fillBook, previewBook, readBookFile } from '@puzzles/print';
import { blocksOf } from '../tests/packages/support/examples.ts';
import { findChromium } from './find-chromium.mjs';

const inDocs = (name) => fileURLToPath(new URL(`../docs/${name}`, import.meta.url));

const STYLES = `
  body { display: inline-flex; margin: 0; padding: 28px; background: #e4e1da; }
  main { display: flex; gap: 1px; background: #c9c5bc; box-shadow: 0 1px 6px #0004; }
  svg { width: 432px; height: auto; background: white; }
`;

const { code } = blocksOf(readFileSync(inDocs('publishing.md'), 'utf8')).find(
  ({ file }) => file === 'book.json',
);
const book = await fillBook(readBookFile(code));
const { sections } = await previewBook(book);
const secondChapter = sections.filter(({ kind }) => kind === 'chapter')[1];
const { left, right } = await previewBook(book, { page: secondChapter.page + 1 });

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ deviceScaleFactor: 1.5 });
  await page.setContent(`<!doctype html><style>${STYLES}</style><main>${left}${right}</main>`);
  await page.locator('body').screenshot({ path: inDocs('spread.png') });
} finally {
  await browser.close();
}

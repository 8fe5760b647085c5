// Draws the picture for link previews from the boards on the built site's home page. Run it after `npm run site`.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { findChromium } from './find-chromium.mjs';

const inWeb = (path) => fileURLToPath(new URL(`../apps/web/${path}`, import.meta.url));

/** One picture serves every language, so its only words are the games' names. */
const NAMES = [
  ['Takuzu', 'Binairo'],
  ['Suguru', 'Tectonic'],
];

const STYLES = `
  .picture { position: fixed; inset: 0; z-index: 9; display: grid; grid-template: auto auto / 400px 400px;
    gap: 30px 80px; place-content: center; background: var(--pz-paper); }
  .picture > a { grid-column: 1 / -1; zoom: 2.1; min-height: 0; padding-bottom: 5px; line-height: 1.2;
    border-bottom: 1px solid var(--pz-ink); }
  .picture h2 { margin: 14px 0 0; font-size: 34px; line-height: 1.2; }
  .picture h2 span { color: var(--pz-muted); font-weight: 400; }
`;

const server = createServer(sirv(inWeb('build')));
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, serviceWorkers: 'block' });
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'networkidle' });
  await page.addStyleTag({ content: STYLES });
  await page.evaluate((names) => {
    const picture = Object.assign(document.createElement('div'), { className: 'picture' });
    picture.append(document.querySelector('.brand'));
    for (const [index, board] of document.querySelectorAll('.games .square').entries()) {
      const game = picture.appendChild(document.createElement('div'));
      game.innerHTML = `<h2>${names[index][0]} <span>· ${names[index][1]}</span></h2>`;
      game.prepend(board);
    }
    document.querySelector('.site').append(picture);
  }, NAMES);
  await page.screenshot({ path: inWeb('static/preview.png'), animations: 'disabled' });
} finally {
  await browser.close();
  server.close();
}

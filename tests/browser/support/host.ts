import { createServer } from 'node:http';
import type { Locator, Page } from '@playwright/test';
import { solve as solvePuzzle } from '@puzzles/games';
import { expect, test as base } from './test';

interface Host {
  /** The tag that loads `puzzles.js` from the site, which is another origin. */
  script: string;
  /** Opens a page of the host's. Its `heard` lists the boards' events as `[type, id, detail]`. */
  open(
    body: string,
    options?: { headers?: Record<string, string>; files?: Record<string, string> },
  ): Promise<void>;
}

/** Adds `host`: somebody else's site, on a loopback port of its own. */
export const test = base.extend<{ host: Host }>({
  host: async ({ page, baseURL }, use) => {
    let site = { headers: {}, files: {} };
    const server = createServer(({ url }, response) => {
      const path = url.split('?')[0];
      // No charset is named, as on many an old site.
      const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
      response.writeHead(path in site.files ? 200 : 404, { 'content-type': type, ...site.headers });
      response.end(site.files[path]);
    });
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    await page.addInitScript(() => {
      window.heard = [];
      for (const type of ['ready', 'move', 'solved', 'error'])
        addEventListener(`puzzle-${type}`, ({ target, detail }) => heard.push([type, target.id, detail]));
    });
    await use({
      script: `<script src="${baseURL}/puzzles.js" defer></script>`,
      async open(body, { headers = {}, files = {} } = {}) {
        site = {
          headers,
          files: { ...files, '/': `<!doctype html><html lang="en"><title>Host</title>${body}` },
        };
        await page.goto(`http://127.0.0.1:${server.address().port}/`);
      },
    });
    server.closeAllConnections();
    server.close();
  },
});

/** The details of the events of one type so far, once there are at least `count`. */
export async function heard(page: Page, type: string, count = 0) {
  const details = () => page.evaluate((wanted) => window.heard.filter(([each]) => each === wanted), type);
  await expect.poll(async () => (await details()).length).toBeGreaterThanOrEqual(count);
  return (await details()).map(([, id, detail]) => ({ id, ...detail }));
}

/** Enters 1, which is a disc or a digit, in a board's first empty cell, by keyboard. */
export async function enterOne(board: Locator): Promise<void> {
  const cursor = board.locator('[role=gridcell][tabindex="0"]');
  await cursor.scrollIntoViewIfNeeded();
  await cursor.press('1');
}

/** Completes a board, as a script would. */
export async function solve(board: Locator): Promise<void> {
  await expect(board.getByRole('grid')).toBeVisible();
  const { grid } = solvePuzzle(await board.evaluate(({ puzzle }) => puzzle));
  await board.evaluate((element, full) => (element.position = { grid: full }), grid);
}

/** How many cells the player has filled. */
export function filled(board: Locator): Promise<number> {
  return board.evaluate(
    ({ puzzle, position }) => position.grid.filter((value, cell) => value !== puzzle.givens[cell]).length,
  );
}

export { expect };

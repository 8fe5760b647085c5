import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { board, button, expectMarks, linkOf, open, SUGURU, TAKUZU, winByKeyboard } from './support/game';
import { PAGES, settled } from './support/pages';
import { test as base, expect } from './support/test';

const BUILD = 'apps/web/build';

/** A host of the built site that can move it under a path, publish a new version, and go down. */
const test = base.extend({
  host: async ({ context }, use) => {
    const files = sirv(BUILD, { dev: true });
    const { version } = JSON.parse(readFileSync(`${BUILD}/_app/version.json`, 'utf8'));
    const server = createServer((request, response) => {
      if (!request.url.startsWith(`${host.path}/`)) return response.writeHead(404).end();
      request.url = request.url.slice(host.path.length);
      host.served.push(request.url);
      if (request.url !== '/service-worker.js') return files(request, response);
      response.writeHead(200, { 'content-type': 'text/javascript' });
      response.end(readFileSync(BUILD + request.url, 'utf8').replaceAll(version, host.version));
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const { port } = server.address();
    const stop = () => (server.close(), server.closeAllConnections());
    const host = {
      path: '',
      version,
      served: [],
      url: (path) => `http://127.0.0.1:${port}${host.path}${path}`,
      goDown: () => (stop(), context.setOffline(true)),
    };
    await use(host);
    stop();
  },
});

test.use({ serviceWorkers: 'allow' });

const untilKept = (page) =>
  expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), { timeout: 60_000 })
    .toBe(true);

for (const path of ['', '/games/logic']) {
  test(`after one visit to ${path}/, everything works with the network off`, async ({ page, host }) => {
    host.path = path;
    await page.goto(host.url('/'));
    await untilKept(page);
    await host.goDown();

    for (const each of PAGES) {
      await page.goto(host.url(`/${each}`));
      await settled(page);
      await expect(page.getByRole('alert')).toHaveCount(0);
    }
    await page.getByRole('link', { name: 'Suguru', exact: true }).first().click();
    await button(page, 'New puzzle').click();
    await button(page, 'Hint').click();
    await expect(button(page, 'Show me why')).toBeVisible();

    await open(page, host.url('/takuzu/daily/'));
    const downloading = page.waitForEvent('download');
    await button(page, 'Print').click();
    expect(readFileSync(await (await downloading).path(), 'latin1')).toMatch(/^%PDF-/);
  });
}

test('only the visitor’s language is kept, and a friend’s link opens in it offline', async ({
  page,
  host,
}) => {
  await page.goto(host.url('/de/'));
  await untilKept(page);
  const languages = host.served.map((url) => /[./](en|es|fr|nl|pt-..|de)(\/|\.js)/.exec(url)?.[1]);
  expect(new Set(languages)).toEqual(new Set(['de', undefined]));
  expect(host.served).not.toContain('/takuzu/');
  await host.goDown();
  await open(page, host.url(linkOf(SUGURU)));
  await expect(page).toHaveURL(host.url(`/de${linkOf(SUGURU)}`));
});

test('an update does not interrupt a game, and comes in with the next page', async ({ page, host }) => {
  await open(page, host.url(linkOf(TAKUZU)));
  await untilKept(page);
  await page.keyboard.press('1');
  host.version = 'next';
  await page.evaluate(async () => {
    window.samePage = true;
    const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await taken;
  });
  await host.goDown();
  await expectMarks(page, '1...0.');
  await winByKeyboard(page);
  expect(await page.evaluate(() => window.samePage)).toBe(true);
  await page.getByRole('link', { name: 'Suguru', exact: true }).first().click();
  await expect(board(page)).toHaveAccessibleName(/^Suguru/);
  expect(await page.evaluate(() => window.samePage)).toBe(undefined);
});

test('the manifest parses, and starts the app in its language under the base path', async ({
  page,
  host,
  context,
}) => {
  host.path = '/games';
  await page.goto(host.url('/fr/suguru/'));
  await settled(page);
  const { url, errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  const { start_url: start, scope, icons } = JSON.parse(data);
  expect(errors).toEqual([]);
  expect([new URL(start, url).href, new URL(scope, url).href]).toEqual([host.url('/fr/'), host.url('/')]);
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src } of icons) expect((await page.request.get(new URL(src, url).href)).ok()).toBe(true);
});

import { readFileSync } from 'node:fs';
import {
  board,
  button,
  expectMarks,
  linkOf,
  open,
  SUGURU,
  TAKUZU,
  winByKeyboard,
  useMore,
} from './support/game';
import { PAGES, settled, switchLanguage } from './support/pages';
import { expect, readyNote, test, untilControlled, untilReady } from './support/static-host';

test.use({ serviceWorkers: 'allow' });

const NOT_STORED = 'That language is not stored on this device yet.';

const remembered = (page) =>
  page.evaluate(() => JSON.parse(localStorage['puzzles:settings'] ?? '{}').locale ?? null);

/** Looks for an update, and says whether it was taken into use or given up. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!['activated', 'redundant'].includes(installing.state))
      await new Promise((changed) => (installing.onstatechange = changed));
    return installing.state;
  });

/** What the service worker would tell a page in English. It answers after any earlier question of the page's. */
const isWhole = (page) =>
  page.evaluate(() => {
    const { port1, port2 } = new MessageChannel();
    navigator.serviceWorker.controller.postMessage({ locale: 'en' }, [port2]);
    return new Promise((answered) => (port1.onmessage = ({ data }) => answered(data)));
  });

const refuse = (status) => (response) => response.writeHead(status).end();
const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();

for (const path of ['', '/games/logic']) {
  test(`after one visit to ${path}/, everything works with the network off`, async ({
    page,
    host,
    network,
  }) => {
    host.path = path;
    await page.goto(host.url('/'));
    await untilReady(page);
    await network(false);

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
    await useMore(page, 'Print');
    expect(readFileSync(await (await downloading).path(), 'latin1')).toMatch(/^%PDF-/);
  });
}

test('only the visitor’s language is kept, and a friend’s link opens in it offline', async ({
  page,
  host,
  network,
}) => {
  await page.goto(host.url('/de/'));
  await untilReady(page);
  const languages = host.served.map((url) => /[./](en|es|fr|nl|pt-..|de)(\/|\.js)/.exec(url)?.[1]);
  expect(new Set(languages)).toEqual(new Set(['de', undefined]));
  expect(host.served).not.toContain('/takuzu/');
  await network(false);
  await open(page, host.url(linkOf(SUGURU)));
  await expect(page).toHaveURL(host.url(`/de${linkOf(SUGURU)}`));
});

test('an update does not interrupt a game, and comes in with the next page', async ({
  page,
  host,
  network,
}) => {
  await open(page, host.url(linkOf(TAKUZU)));
  await untilReady(page);
  await page.keyboard.press('1');
  host.publishUpdate();
  await page.evaluate(async () => {
    window.samePage = true;
    const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await taken;
  });
  await network(false);
  await expectMarks(page, '1...0.');
  await winByKeyboard(page);
  expect(await page.evaluate(() => window.samePage)).toBe(true);
  await page.getByRole('link', { name: 'Suguru', exact: true }).first().click();
  await expect(board(page)).toHaveAccessibleName(/^Suguru/);
  expect(await page.evaluate(() => window.samePage)).toBe(undefined);
});

test('odd addresses stop neither the first version nor an update, and the note waits for every page', async ({
  page,
  host,
  network,
}) => {
  const oddPages = {
    '/stats/': refuse(404),
    '/print/': redirectTo('/print/'),
    '/embed/': redirectTo('/'),
    '/learn/': (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('Please log in'),
    '/suguru/__data.json': refuse(500),
  };
  const oddExtras = { '/manifest.webmanifest': refuse(404), '/icon-512.png': refuse(403) };
  host.odd = { ...oddPages, ...oddExtras };
  await open(page, host.url('/takuzu/'));
  await untilControlled(page);
  host.publishUpdate();
  expect(await update(page)).toBe('activated');
  expect(await isWhole(page)).toBe(false);
  await expect(readyNote(page)).toHaveCount(0);

  await network(false);
  await open(page, host.url('/suguru/daily/'));
  host.odd = oddExtras;
  await network(true);
  await untilReady(page);
  await network(false);
  for (const [path, title] of Object.entries({ embed: /^Put a puzzle/, learn: /^Learn/ })) {
    await page.goto(host.url(`/${path}/`));
    await expect(page).toHaveTitle(title);
  }
});

test('an update that has not all arrived leaves the working version in use', async ({
  page,
  host,
  network,
}) => {
  await open(page, host.url('/takuzu/'));
  await untilReady(page);
  host.publishUpdate();
  const worker = String(host.files.get('/service-worker.js'));

  // The connection breaks in the middle.
  host.odd['/stats/'] = (response) => ((host.down = true), response.destroy());
  expect(await update(page)).toBe('redundant');
  Object.assign(host, { odd: {}, down: false });

  // One of its scripts has not been uploaded yet.
  host.files.set('/service-worker.js', Buffer.from(worker.replace('/nodes/1.', '/nodes/1.new.')));
  expect(await update(page)).toBe('redundant');

  await network(false);
  await page.goto(host.url('/stats/'));
  await expect(page).toHaveTitle(/^Statistics/);
  await untilReady(page);
});

test('offline, a language that is not stored is refused and not remembered, and works once online', async ({
  page,
  host,
  network,
}) => {
  await open(page, host.url(linkOf(TAKUZU)));
  await untilReady(page);
  await page.keyboard.press('1');
  await network(false);
  await switchLanguage(page, 'Français');
  await expect(page.getByText(NOT_STORED)).toBeVisible();

  await page.getByRole('button', { name: 'Menu' }).click();
  const menu = page.getByRole('dialog');
  await menu.getByLabel('Language').selectOption('de');
  await expect(menu.getByText(NOT_STORED)).toBeVisible();
  await expect(menu.getByLabel('Language')).toHaveValue('en');
  await expect(page).toHaveURL(host.url(linkOf(TAKUZU)));
  expect(await remembered(page)).toBe(null);

  await network(true);
  await menu.getByLabel('Language').selectOption('de');
  await expect(readyNote(page)).toHaveText('Auch offline spielbar', { timeout: 60_000 });
  await expect(menu).toBeHidden();
  expect(await remembered(page)).toBe('de');
  await network(false);
  await page.reload();
  await switchLanguage(page, 'English');
  await expectMarks(page, '1...0.');
});

test.describe('in a Dutch browser', () => {
  test.use({ locale: 'nl' });

  test('offline, Dutch is not offered, and a remembered language that is not stored waits for the network', async ({
    page,
    host,
    network,
  }) => {
    await open(page, host.url('/takuzu/'));
    await untilReady(page);
    await network(false);
    await page.getByRole('button', { name: 'Nederlands' }).click();
    await expect(page.getByText(NOT_STORED)).toBeVisible();
    await page.reload();
    await untilReady(page);
    await expect(page.getByRole('button', { name: 'Nederlands' })).toHaveCount(0);

    // The first release remembered a language before it had tried to load it.
    await page.evaluate(() => (localStorage['puzzles:settings'] = '{"version":1,"locale":"fr"}'));
    for (const path of ['/suguru/', '/fr/suguru/']) {
      let loads = 0;
      page.on('domcontentloaded', () => loads++);
      await open(page, host.url(path));
      await untilReady(page);
      expect([page.url(), loads]).toEqual([host.url('/suguru/'), 1]);
    }
    await network(true);
    await page.reload();
    await expect(page).toHaveURL(host.url('/fr/suguru/'));
  });
});

test('the languages that the first release stored are stored again, and its files are dropped', async ({
  page,
  host,
  network,
}) => {
  await page.goto(host.url('/icon.svg'));
  await page.evaluate(async () => (await caches.open('puzzles::first')).put('/pt-PT/', new Response('Old')));
  await open(page, host.url('/takuzu/'));
  await untilReady(page);
  await expect.poll(() => page.evaluate(() => caches.has('puzzles::first'))).toBe(false);
  await network(false);
  await open(page, host.url('/pt-PT/suguru/'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt-PT');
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

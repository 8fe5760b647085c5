import AxeBuilder from '@axe-core/playwright';
import { gzipSync } from 'node:zlib';
import { LOCALES } from '@puzzles/grid';
import { centreOf, fingerOn, useMore } from './support/game';
import { focusMode, goBack, placeInHistory } from './support/history';
import { enterOne, expect, filled, heard, test } from './support/host';
import { alive, trackLeaks } from './support/leaks';

test('puzzles.js is at most 105 kB gzipped', async ({ request }) => {
  const response = await request.get('/puzzles.js', { failOnStatusCode: true });
  expect(gzipSync(await response.body()).length).toBeLessThanOrEqual(105_000);
});

test('boards are independent, keys reach only the one with the focus, and a second script changes nothing', async ({
  page,
  host,
}) => {
  const board = '<takuzu-board size="6" seed="1"></takuzu-board>';
  await host.open(`${host.script}${board}${board}<input aria-label="Search">${host.script}`);
  await heard(page, 'ready', 2);
  const boards = await page.locator('takuzu-board').all();
  await page.keyboard.press('1');
  await enterOne(boards[1]);
  await page.keyboard.press('c');
  await page.getByLabel('Search').pressSequentially('z1');
  await expect(page.getByLabel('Search')).toHaveValue('z1');
  expect(await Promise.all(boards.map(filled))).toEqual([0, 1]);
  await expect(page.getByRole('button', { name: 'Counters', pressed: true })).toHaveCount(1);
  expect(await heard(page, 'ready')).toHaveLength(2);
  expect(page.workers()).toHaveLength(1);
});

test('styles neither get in nor out, except through the custom properties and parts', async ({
  page,
  host,
}) => {
  await host.open(
    `${host.script}<p class="pz-button">Text</p><suguru-board seed="1" readonly></suguru-board><suguru-board seed="1"></suguru-board>`,
  );
  await heard(page, 'ready', 2);
  const look = () =>
    page
      .locator(
        'suguru-board [part=frame], suguru-board [part=frame] :not(.pz-time, [role=gridcell], [role=gridcell] *)',
      )
      .evaluateAll((all) =>
        all.map((element) => {
          const style = getComputedStyle(element);
          const names =
            'font color background-color letter-spacing text-transform text-align text-shadow direction white-space cursor height';
          return names
            .split(' ')
            .map((name) => style.getPropertyValue(name))
            .join();
        }),
      );
  const before = await look();
  expect(before.length).toBeGreaterThan(10);
  await page.addStyleTag({
    content: `* { font: italic 30px / 3 serif !important; color: red !important; letter-spacing: 4px; direction: rtl;
      text-transform: uppercase; text-align: right; text-shadow: 1px 1px red; white-space: nowrap; cursor: wait }
      div, button, .pz-game { background: lime !important }`,
  });
  expect(await look()).toEqual(before);
  await expect(page.locator('body > p')).toHaveCSS('display', 'block');
  await expect(page.locator('body > p')).toHaveCSS('box-sizing', 'content-box');

  await page.addStyleTag({
    content: 'body { --puzzle-paper: rgb(1, 2, 3) } ::part(rules) { display: none }',
  });
  await expect(page.locator('[part=frame]').last()).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(page.locator('[part=rules]')).toBeHidden();
});

test('it fits 280 px in every language, and finds a width in a flex row', async ({ page, host }) => {
  const boards = LOCALES.map(
    (lang) =>
      `<takuzu-board size="14" level="easy" lang="${lang}"></takuzu-board><suguru-board size="5" larger-regions lang="${lang}"></suguru-board>`,
  );
  await host.open(`${host.script}<div style="display: flex"><takuzu-board id="flex" size="6"></takuzu-board></div>
    <div id="narrow" style="display: grid; width: 280px">${boards.join('')}</div>`);
  await heard(page, 'ready', 2 * LOCALES.length + 1);
  await expect(page.getByRole('button', { name: 'Rückgängig' })).toHaveCount(2);
  await expect(page.locator('#narrow .pz-frame')).toHaveCount(2 * LOCALES.length);
  const overflowing = await page
    .locator('#narrow, #narrow :is([lang], button, .pz-frame), #narrow [lang] button, #narrow .pz-frame')
    .evaluateAll((all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className + box.textContent),
    );
  expect(overflowing).toEqual([]);
  expect((await page.locator('#flex').boundingBox()).width).toBeGreaterThan(400);
});

test('axe finds nothing in either theme, with a hint open', async ({ page, host }) => {
  await host.open(`${host.script}<main><h1>Games</h1><takuzu-board size="4" theme="dark"></takuzu-board>
    <suguru-board size="4" lang="de"></suguru-board><takuzu-board size="4" readonly></takuzu-board>
    <suguru-board size="1"></suguru-board></main>`);
  await heard(page, 'ready', 3);
  await page
    .locator('[lang=de]')
    .first()
    .evaluate((board) => board.hint());
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('focus mode covers the screen from inside a transformed box', async ({ page, host }) => {
  await host.open(
    `${host.script}<div style="width: 300px; translate: 50px; overflow: hidden"><suguru-board size="5"></suguru-board></div>`,
  );
  await useMore(page, 'Focus mode');
  expect(await page.locator('[data-focus-mode]').boundingBox()).toEqual({
    x: 0,
    y: 0,
    ...page.viewportSize(),
  });
  await enterOne(page.locator('suguru-board'));
  await page.keyboard.press('Escape');
  await expect(page.locator(':popover-open')).toHaveCount(0);
  expect(await filled(page.locator('suguru-board'))).toBe(1);
});

test('it plays under a policy that forbids blob workers, inline styles and all scripts without a nonce', async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    window.blocked = new Set();
    addEventListener('securitypolicyviolation', (event) => blocked.add(event.effectiveDirective));
  });
  await host.open(
    `${host.script.replace('defer', 'defer nonce="abc"')}<suguru-board size="5" lang="fr"></suguru-board>`,
    {
      headers: { 'content-security-policy': "default-src 'none'; script-src 'nonce-abc'" },
    },
  );
  await page.getByRole('button', { name: 'Indice' }).click();
  await page.getByRole('button', { name: 'Voir pourquoi' }).click();
  await expect(page.getByRole('button', { name: 'Appliquer' })).toHaveCSS('min-height', '44px');
  await expect(page.getByRole('button', { name: 'Rétablir' })).toBeVisible();
  const { width, height } = await page.getByRole('gridcell').first().boundingBox();
  expect([width > 50, Math.abs(width - height) < 1]).toEqual([true, true]);
  expect(await page.evaluate(() => [...window.blocked])).toEqual(['worker-src']);
});

test('a copy of puzzles.js without its language files plays in English, and says why', async ({
  page,
  host,
  request,
}) => {
  const files = { '/js/puzzles.js': await (await request.get('/puzzles.js')).text() };
  await host.open('<script src="js/puzzles.js"></script><takuzu-board lang="nl" size="6"></takuzu-board>', {
    files,
  });
  await expect(page.getByRole('button', { name: 'New puzzle' })).toBeVisible();
  expect(await heard(page, 'error')).toMatchObject([
    { code: 'NOT_LOADED', message: expect.stringContaining('/js/puzzles.nl.js') },
  ]);
});

test('a board plays on when moved, and leaves nothing behind when removed', async ({ page, host }) => {
  await trackLeaks(page);
  await host.open(
    `${host.script}<takuzu-board daily storage-key="a"></takuzu-board><suguru-board size="5"></suguru-board><aside></aside><iframe></iframe>`,
  );
  await heard(page, 'ready', 2);
  const board = page.locator('suguru-board');
  await enterOne(board);
  await board.evaluate((element) => document.querySelector('aside').append((window.kept = element)));
  await useMore(board, 'Check');
  await board.getByRole('button', { name: 'More' }).click();
  await page.evaluate(() => document.querySelector('takuzu-board').setAttribute('daily', '2026-01-05'));
  await heard(page, 'ready', 3);
  const playing = await alive(page);
  expect(playing).toMatchObject({
    workers: 1,
    listeners: expect.arrayContaining(['storage', 'visibilitychange']),
  });
  expect(playing.running).toEqual(
    expect.arrayContaining([expect.stringMatching(/Interval/), expect.stringMatching(/Observer/)]),
  );

  // One of them goes while it waits for the puzzle that the worker was making ahead.
  await page.evaluate(async () => {
    const busy = document.querySelector('takuzu-board');
    window.gone = new WeakRef(busy);
    busy.removeAttribute('daily');
    busy.setAttribute('size', '20');
    await busy.newPuzzle();
    const waiting = busy.newPuzzle();
    await new Promise((resolve) => setTimeout(resolve));
    busy.remove();
    window.kept.remove();
    await waiting;
  });
  await expect.poll(() => alive(page)).toEqual({ workers: 0, listeners: [], running: [] });

  await page.evaluate(() => document.querySelector('iframe').contentDocument.body.append(window.kept));
  const moved = page.frameLocator('iframe').locator('suguru-board');
  await expect(moved.getByRole('button', { name: 'Undo' })).toHaveCSS('display', 'flex');
  expect(await filled(moved)).toBe(1);
  const collected = () => page.requestGC().then(() => page.evaluate(() => !window.gone.deref()));
  await expect.poll(collected).toBe(true);
});

test('Back closes focus mode unheard by the page’s router, and no entry is left behind', async ({
  page,
  host,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await host.open(`${host.script}<suguru-board size="5"></suguru-board><script>
    history.replaceState('mine', '');
    window.routed = 0;
    onpopstate = onhashchange = () => routed++;
  </script>`);
  const [start, address] = [await placeInHistory(page), page.url()];
  const ways = [
    () => goBack(page),
    () => page.getByRole('button', { name: 'Exit' }).click(),
    () => page.reload(),
    () => page.locator('suguru-board').evaluate((board) => board.remove()),
  ];
  for (const leave of ways) {
    await useMore(page, 'Focus mode');
    await expect.poll(() => placeInHistory(page)).toBe(start + 1);
    await leave();
    await expect(focusMode(page)).toHaveCount(0);
    await expect.poll(() => placeInHistory(page)).toBe(start);
    expect(await page.evaluate(() => [routed, history.state, location.href])).toEqual([0, 'mine', address]);
  }
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('a page that moves on during focus mode is not sent back', async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await host.open(`${host.script}<suguru-board size="5"></suguru-board>`);
  const start = await placeInHistory(page);
  await useMore(page, 'Focus mode');
  await expect.poll(() => placeInHistory(page)).toBe(start + 1);
  await page.locator('suguru-board').evaluate((board) => {
    history.pushState(null, '', '/next');
    board.remove();
  });
  await expect(page.locator('iframe')).toHaveCount(0);
  await expect(page).toHaveURL(/\/next$/);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('a swipe over a Takuzu scrolls the page and paints nothing', async ({ page, host }) => {
    await host.open(`${host.script}<takuzu-board size="6" seed="1"></takuzu-board><p style="height: 200vh">`);
    const board = page.locator('takuzu-board');
    const { x, y } = await centreOf(board.getByRole('gridcell', { name: /empty/ }).last());
    const finger = await fingerOn(page);
    await finger.down({ x, y });
    for (const up of [40, 80, 120, 160]) await finger.move({ x, y: y - up });
    await finger.up();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await filled(board)).toBe(0);
  });
});

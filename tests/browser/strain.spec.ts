import { createHash } from 'node:crypto';
import { board, button, labels, open, winByKeyboard, won } from './support/game';
import { expect, test } from './support/test';

// The puzzles and the actions all follow from the seed, so `STRAIN_SEED=N` replays a run.
const SEED = process.env.STRAIN_SEED ?? '1';
const ROUNDS = Number(process.env.STRAIN_ROUNDS ?? 5);
const BURSTS_IN_A_ROUND = 50;
const ACTIONS_IN_A_BURST = 5;
const BURSTS_IN_A_SECOND = 5;
const START = Date.parse('2027-03-01T08:00Z');
const MILLISECONDS_BETWEEN_ROUNDS = 600_000;

/** Source code for a stand-in for `Math.random` that always gives the same numbers for the same names. */
function randomFor(...names) {
  const start =
    createHash('sha256')
      .update([SEED, ...names].join(' '))
      .digest()
      .readUInt32BE() % 2_147_483_646;
  return `((state) => () => (state = (state * 48271) % 2147483647) / 2147483647)(${start + 1})`;
}

/** Seeds every page and worker differently. Both make puzzles, from seeds that they draw with `Math.random`. */
async function seedPuzzles(context) {
  const started = { page: 0, worker: 0 };
  const seeding = (kind) => `Math.random = ${randomFor(kind, started[kind]++)};`;
  const edit = (change) => async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  };
  await context.route(
    /\/workers\/[^/]+\.js$/,
    edit((code) => seeding('worker') + code),
  );
  await context.route(
    ({ pathname }) => pathname.endsWith('/'),
    edit((html) => html.replace('</head>', `<script>${seeding('page')}</script></head>`)),
  );
}

/** Gives a function that waits until a tab expects nothing more from the network or from a live worker. */
function watchWork(context) {
  const loading = new Set();
  context.on('request', (request) => {
    // The end of a request may go unreported if it is a worker's, or if its page is left.
    if (request.isNavigationRequest()) loading.clear();
    else if (request.resourceType() === 'script' && !request.url().includes('/workers/'))
      loading.add(request);
  });
  for (const end of ['requestfinished', 'requestfailed'])
    context.on(end, (request) => loading.delete(request));
  const scripts = () => [...loading].map((request) => request.url());
  // Scripts are listed twice, since one may start or end while the page is being asked.
  const awaited = async (tab) => [
    ...scripts(),
    ...((await tab.evaluate(() => window.workersAreBusy())) ? ['a worker'] : []),
    ...scripts(),
  ];
  return async (tab) => {
    if ((await awaited(tab)).length > 0)
      await expect.poll(() => awaited(tab), { intervals: [10] }).toEqual([]);
  };
}

/** Runs in the page: lets the test watch and end workers and break storage, and notes each puzzle that is won. */
function instrument() {
  const workers = new Set();
  window.Worker = class extends Worker {
    unanswered = 0;
    constructor(...args) {
      super(...args);
      workers.add(this);
      this.addEventListener('message', () => this.unanswered--);
    }
    postMessage(...args) {
      this.unanswered++;
      super.postMessage(...args);
    }
    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };
  // The real one, which the test's clock is about to replace.
  const requestFrame = requestAnimationFrame.bind(window);
  window.nextFrame = () => new Promise(requestFrame);
  window.workersAreBusy = () => [...workers].some(({ unanswered }) => unanswered > 0);
  window.killWorkers = () => workers.forEach((worker) => worker.terminate());
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...args) {
    if (window.storageFails) throw new DOMException('Full', 'QuotaExceededError');
    setItem.apply(this, args);
  };
  new MutationObserver(() => {
    if (document.querySelector('.pz-win')) window.noteWin(document.querySelector('.pz-number').textContent);
  }).observe(document, { subtree: true, childList: true });
}

/** Runs in the page: random keys, taps, drags and buttons. */
async function actAtRandom(count) {
  const pick = (items) => items[Math.floor(window.randomForActions() * items.length)];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cells = () => all('.pz-board-area [role=gridcell]');
  const point = (type, cell, button) => {
    const { x, y } = cell.getBoundingClientRect();
    const where = { clientX: x + 9, clientY: y + 9, bubbles: true, isPrimary: true };
    cell.dispatchEvent(new PointerEvent(type, { ...where, button, buttons: 1, pointerType: 'mouse' }));
  };
  const KEYS = '0 1 1 2 3 4 5 w a s d d z y n c h h h p Enter Delete Escape'.split(' ');
  const key = () => {
    const init = { key: pick(KEYS), shiftKey: pick([true, false, false]), bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init));
  };
  const drag = () => {
    const button = pick([0, 2]);
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'click'])
      if (cells().length > 0) point(type, pick(cells()), button);
  };
  const press = () => {
    const within = document.querySelector('dialog[open]') ? 'dialog[open]' : '.pz-root';
    pick(all(`${within} button:not([data-tool=print], [data-tool=share])`))?.click();
  };
  for (let done = 0; done < count; done++) {
    pick([key, key, key, drag, press])();
    // Lets the page redraw, but not hear from a worker or a timer.
    await null;
  }
  // The browser reports a closed dialog only with its next frame.
  await window.nextFrame();
}

/** Closes whatever the random actions left open, and waits for a board. */
async function returnToBoard(page) {
  await expect(async () => {
    await page.evaluate(() => {
      document.querySelector('dialog[open]')?.close();
      document.querySelector('.pz-cover button')?.click();
    });
    await expect(board(page)).toBeVisible({ timeout: 500 });
  }).toPass();
  if (await button(page, 'Exit').isVisible()) await button(page, 'Exit').click();
}

/** What stands on the board, without the error marks, which come and go with time and Check. */
const entries = async (page) => (await labels(page)).map((label) => label.replace(/, error.*/, ''));

for (const game of ['takuzu', 'suguru']) {
  test(`${game} loses no move or solve to random play, reloads, a second tab, dead workers or failing storage`, async ({
    page,
    context,
  }) => {
    test.setTimeout(ROUNDS * 60_000);
    console.log(`${game}: STRAIN_SEED=${SEED} STRAIN_ROUNDS=${ROUNDS}`);
    const workDone = watchWork(context);
    await seedPuzzles(context);
    const wins = new Set();
    await context.exposeFunction('noteWin', (number) => wins.add(number));
    await context.addInitScript(instrument);
    await context.clock.install({ time: START });
    await open(page, `/${game}/`);
    const other = await context.newPage();
    await open(other, '/takuzu/daily/');

    for (let round = 0; round < ROUNDS; round++) {
      const tab = round % 5 === 3 ? other : page;
      if (tab === other) await open(other, `/${game}/`);

      // Time passes only between bursts, and after all work is done, so the machine's speed changes nothing.
      await context.clock.pauseAt(START + (round + 1) * MILLISECONDS_BETWEEN_ROUNDS);
      await workDone(tab);
      if (round % 5 === 1) await tab.evaluate(() => window.killWorkers());
      await tab.evaluate((fails) => (window.storageFails = fails), round % 5 === 2);
      await tab.evaluate(`void (window.randomForActions = ${randomFor('round', round)})`);
      for (let burst = 1; burst <= BURSTS_IN_A_ROUND; burst++) {
        await tab.evaluate(actAtRandom, ACTIONS_IN_A_BURST);
        await workDone(tab);
        if (burst % BURSTS_IN_A_SECOND !== 0) continue;
        await context.clock.runFor(1000);
        await workDone(tab);
      }
      await context.clock.resume();
      await tab.evaluate(() => (window.storageFails = false));

      await expect(tab.locator('.pz-board-area')).toHaveAttribute('aria-busy', 'false');
      await returnToBoard(tab);
      const number = await tab.locator('.pz-number').textContent();
      await tab.evaluate(() => document.querySelector('.pz-bar > .pz-button').click());
      await expect(tab.locator('.pz-number')).not.toHaveText(number);
      await tab.evaluate(() => document.querySelector('.pz-notices .pz-plain:not(.pz-close)')?.click());
      await returnToBoard(tab);
      const before = await entries(tab);
      await page.reload();
      await expect.poll(() => entries(page)).toEqual(before);

      if (await won(page).isHidden()) {
        await page.evaluate(() => document.querySelector('[data-tool=more]').click());
        // The dialog loads on demand, and would otherwise open after it was meant to be closed.
        await expect(page.getByRole('dialog')).toBeVisible();
        // With Digit first on, a key would choose a digit and not enter it.
        for (const on of await page.getByRole('switch', { name: 'Digit first', checked: true }).all())
          await on.dispatchEvent('click');
        await page.locator('[data-tool=restart]').dispatchEvent('click');
        await page.evaluate(() => document.querySelector('dialog[open]')?.close());
        await board(page).locator('[tabindex="0"]').focus();
        await winByKeyboard(page);
      }
      await button(page, 'Next puzzle').click();
      await expect(won(page)).toBeHidden();
    }

    await page.goto('/stats/');
    expect(wins.size).toBeGreaterThanOrEqual(ROUNDS);
    await expect(page.locator(`[aria-labelledby=${game}] dd`).first()).toHaveText(String(wins.size));
  });
}

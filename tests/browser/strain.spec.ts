import { board, button, labels, open, winByKeyboard, won } from './support/game';
import { expect, test } from './support/test';

const ROUNDS = Number(process.env.STRAIN_ROUNDS ?? 5);
const ACTIONS_IN_A_ROUND = 250;

/** Runs in the page: lets the test end workers and break storage, and notes each puzzle that is won. */
function instrument() {
  const workers = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      workers.push(this);
    }
  };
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
async function mash([seed, count]) {
  let state = seed + 1;
  const pick = (items) => items[(state = (state * 48_271) % 2_147_483_647) % items.length];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cells = () => all('.pz-stage [role=gridcell]');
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
    pick(all(`${within} button:not([data-tool=print], [data-tool=share], .pz-classics *)`))?.click();
  };
  for (let done = 0; done < count; done++) {
    pick([key, key, key, drag, press])();
    await (done % 5 === 0 ? new Promise(setTimeout) : null);
  }
}

/** Closes whatever the random actions left open, and waits for a board. */
async function calm(page) {
  await expect(async () => {
    await page.evaluate(() => {
      document.querySelector('dialog[open]')?.close();
      document.querySelector('.pz-cover button')?.click();
    });
    await expect(board(page)).toBeVisible({ timeout: 500 });
  }).toPass();
  if (await button(page, 'Exit').isVisible()) await button(page, 'Exit').click();
  if (await button(page, 'Stop replay').isVisible()) await button(page, 'Stop replay').dispatchEvent('click');
}

/** What stands on the board, without the error marks, which come and go with time and Check. */
const entries = async (page) => (await labels(page)).map((label) => label.replace(/, error.*/, ''));

for (const game of ['takuzu', 'suguru']) {
  test(`${game} loses no move or solve to random play, reloads, a second tab, dead workers or failing storage`, async ({
    page,
    context,
  }) => {
    test.setTimeout(ROUNDS * 60_000);
    const wins = new Set();
    await context.exposeFunction('noteWin', (number) => wins.add(number));
    await context.addInitScript(instrument);
    await open(page, `/${game}/`);
    const other = await context.newPage();
    await open(other, '/takuzu/daily/');

    for (let round = 0; round < ROUNDS; round++) {
      const tab = round % 5 === 3 ? other : page;
      if (tab === other) await open(other, `/${game}/`);
      if (round % 5 === 1) await tab.evaluate(() => window.killWorkers());
      await tab.evaluate((fails) => (window.storageFails = fails), round % 5 === 2);
      await tab.evaluate(mash, [round, ACTIONS_IN_A_ROUND]);
      await tab.evaluate(() => (window.storageFails = false));

      await expect(tab.locator('.pz-stage')).toHaveAttribute('aria-busy', 'false');
      await calm(tab);
      const number = await tab.locator('.pz-number').textContent();
      await tab.evaluate(() => document.querySelector('.pz-bar > .pz-button').click());
      await expect(tab.locator('.pz-number')).not.toHaveText(number);
      await tab.evaluate(() => document.querySelector('.pz-notices .pz-plain:not(.pz-close)')?.click());
      await calm(tab);
      const before = await entries(tab);
      await page.reload();
      await expect.poll(() => entries(page)).toEqual(before);

      if (await won(page).isHidden()) {
        await page.evaluate(() => document.querySelector('[data-tool=more]').click());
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

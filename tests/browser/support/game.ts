import { solverLinkFields } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { expect } from './test';

export { SUGURU, TAKUZU, WITH_SIGNS } from '../../../packages/play/src/testing/deals';

export const CORES = { takuzu, suguru };

// The second class is the first release's, which is played in the tests of an update.
export const board = (page) => page.locator('.pz-board-area, .pz-stage').getByRole('grid');
export const cell = (page, name) => board(page).getByRole('gridcell', { name: new RegExp(`^${name},`) });
export const button = (page, name) => page.locator('.pz-root').getByRole('button', { name, exact: true });
/** A tool's button, in any language. */
export const tool = (page, id) => page.locator(`[data-tool=${id}]`);
export const nameOf = (index, width) =>
  String.fromCharCode(65 + (index % width)) + (Math.floor(index / width) + 1);

/** What a screen reader is told of every cell. */
export const labels = (page) =>
  board(page)
    .locator('[role=gridcell]')
    .evaluateAll((cells) => cells.map((each) => each.getAttribute('aria-label')));

/** The digits in the cells that are lit up. */
export const litDigits = (page) =>
  page.locator('.pz-board-area .pz-alike').evaluate((dots) => {
    const toDots = dots.getScreenCTM().inverse();
    const isLit = (each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return dots.isPointInStroke(new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toDots));
    };
    const cells = [...dots.closest('[part=board]').querySelectorAll('[role=gridcell]')];
    return cells.filter(isLit).map((each) => each.textContent);
  });

const MARKS = { empty: '.', disc: '1', ring: '0' };
const markOf = (label) => MARKS[label.split(', ')[1]] ?? label.split(', ')[1];

/** Waits until the board starts with these marks, as in `11.0`. Spaces are for the eye. */
export async function expectMarks(page, marks) {
  const wanted = marks.replaceAll(' ', '');
  await expect
    .poll(async () => (await labels(page)).map(markOf).join('').slice(0, wanted.length))
    .toBe(wanted);
}

/** A draft as the fields of the solver's address. */
export const writeDraft = (draft) => new URLSearchParams(solverLinkFields(draft));

export const linkOf = ({ puzzle }) => `/${puzzle.game}/#p=${CORES[puzzle.game].encode(puzzle)}`;

export async function open(page, where) {
  await page.goto(typeof where === 'string' ? where : linkOf(where));
  await expect(board(page)).toBeVisible();
}

/** The signs that these English accessible names tell, each from its lower cell. */
function signsOf(names) {
  const cells = names.map((label) => label.split(',')[0]);
  return names.flatMap((label, cell) =>
    [...label.matchAll(/sign: (same as|differs from) (\w+)/g)]
      .map(([, words, other]) => ({ cells: [cell, cells.indexOf(other)], same: words === 'same as' }))
      .filter((sign) => sign.cells[1] > cell)
      .sort((a, b) => a.cells[1] - b.cells[1]),
  );
}

/** The square puzzle that these English accessible names describe, and its solution. */
export function dealOf(names) {
  const side = Math.sqrt(names.length);
  const givens = names.map((label) => (label.includes(', given') ? Number(markOf(label)) : null));
  const regionNames = names.map((label) => /region of (\S+)/.exec(label)?.[1]);
  const order = [...new Set(regionNames)];
  const signs = signsOf(names);
  const rules = signs.length > 0 ? { distinctLines: false, signs } : { distinctLines: true };
  const puzzle = regionNames[0]
    ? {
        game: 'suguru',
        width: side,
        height: side,
        givens,
        regions: regionNames.map((name) => order.indexOf(name)),
      }
    : { game: 'takuzu', width: side, height: side, givens, ...rules };
  return { puzzle, solution: CORES[puzzle.game].solve(puzzle).grid };
}

/** Waits for a whole puzzle, as the board is hidden while paused and its names follow a frame after it. */
export async function readDeal(page) {
  let deal;
  // `dealOf` throws until the names make a well-formed puzzle.
  await expect(async () => (deal = dealOf(await labels(page)))).toPass({ timeout: 15_000 });
  return deal;
}

/** An expectation of the puzzle on the board that waits, since the one before may still be there. */
export const expectShown = (page) => expect.poll(async () => (await readDeal(page)).puzzle);

const ARROW_CODES = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

/** Presses real arrows and digits in order. Playwright would wait for each, and the page be drawn after each. */
async function pressInOneGo(page, keys) {
  const devtools = await page.context().newCDPSession(page);
  const events = keys.flatMap((key) => {
    const which =
      key in ARROW_CODES
        ? { key, code: key, windowsVirtualKeyCode: ARROW_CODES[key] }
        : { key, code: `Digit${key}`, windowsVirtualKeyCode: key.charCodeAt(0), text: key };
    return ['keyDown', 'keyUp'].map((type) => ({ type, ...which }));
  });
  await Promise.all(events.map((event) => devtools.send('Input.dispatchKeyEvent', event)));
  await devtools.detach();
}

/** The keys that walk a board from the cursor with the arrows, and type every value that these names lack. */
export function keysToWin(names, cursor) {
  const { puzzle, solution } = dealOf(names);
  const { width } = puzzle;
  const open = names.flatMap((label, index) => (markOf(label) === '.' ? [index] : []));
  let at = cursor;
  const keys = [];
  for (const index of open) {
    while (at !== index) {
      const down = Math.sign(Math.floor(index / width) - Math.floor(at / width));
      keys.push(down ? ['ArrowUp', '', 'ArrowDown'][down + 1] : index > at ? 'ArrowRight' : 'ArrowLeft');
      at += down ? down * width : Math.sign(index - at);
    }
    keys.push(String(solution[index]));
  }
  return keys;
}

/** Enters values in every cell without a given, in any language and far faster than by real keys. `null` skips a cell. */
export function fillByScript(page, { givens }, values) {
  const entries = values.flatMap((value, index) =>
    givens[index] === null && value !== null ? [[index, value]] : [],
  );
  return board(page).evaluate((grid, list) => {
    for (const [index, value] of list) {
      const target = grid.querySelector(`[data-cell="${index}"]`);
      target.focus({ preventScroll: true });
      target.dispatchEvent(new KeyboardEvent('keydown', { key: String(value), bubbles: true }));
    }
  }, entries);
}

export const won = (page) => page.getByRole('heading', { name: /^Solved in/ });

export async function winByKeyboard(page) {
  await readDeal(page);
  const cursor = Number(await board(page).locator('[tabindex="0"]').getAttribute('data-cell'));
  await pressInOneGo(page, keysToWin(await labels(page), cursor));
  await expect(won(page)).toBeVisible();
}

/** Opens More, does something in it, and waits until it is closed and its entry in the history is gone. */
async function inMore(page, act) {
  await tool(page, 'more').click();
  const dialog = page.getByRole('dialog');
  await act(dialog);
  await expect(dialog).toHaveCount(0);
  const isMarked = (root) => !root.matches('[data-focus-mode]') && Boolean(history.state?.puzzlesFocusMode);
  await expect.poll(() => page.locator('.pz-root').first().evaluate(isMarked)).toBe(false);
}

/** Uses a tool under More, by its English name. */
export const useMore = (page, name) =>
  inMore(page, (dialog) => dialog.getByRole('button', { name, exact: true }).click());

/** Uses a tool under More, in any language. */
export const useTool = (page, id) => inMore(page, (dialog) => tool(dialog, id).click());

/** Chooses from a list under More or, without a `label`, turns a switch there. */
export const changeSetting = (page, name, label = undefined) =>
  inMore(page, async (dialog) => {
    if (label) await dialog.getByLabel(name).selectOption({ label });
    else await dialog.getByRole('switch', { name }).click();
    await dialog.getByRole('button', { name: 'Close' }).click();
  });

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real finger: Playwright itself can only tap. */
export async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (point) => send('touchStart', [point]),
    move: (point) => send('touchMove', [point]),
    up: () => send('touchEnd', []),
  };
}

/** Headless tabs are always visible, so this tells the page what a browser would. */
export function setHidden(page, hidden) {
  return page.evaluate(
    (state) => {
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    hidden ? 'hidden' : 'visible',
  );
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-chromium.mjs';
import { openBarePage, readTexts, stageChange } from '../bare-page';
import { figure } from '../markdown';
import type { Findings, Run, Target } from '../section';

const SERVE = fileURLToPath(new URL('../../scripts/serve.mjs', import.meta.url));
const PORT = '4373';
const SLOWDOWN = 4;
/** Milliseconds that a finger stays down. With none, the click would queue behind the press's own frame. */
const PRESS = 80;

interface Pages {
  game: Page;
  bare: Page;
}

/** The milliseconds that each page took for the same change. */
type Turn = Record<keyof Pages, number>;

/** Makes `window.drawn` give the time from an input to the end of the frame that shows the board's change. */
function watchNextChange(grid: string): void {
  const drawn = new Promise<number>((resolve) => {
    let start = 0;
    for (const type of ['keydown', 'click'])
      addEventListener(type, ({ timeStamp }) => (start ||= timeStamp), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      observer.disconnect();
      // An urgent task that is posted from a frame's callback is the first to run once that frame is painted.
      const stop = (): void => resolve(performance.now() - start);
      requestAnimationFrame(() => void scheduler.postTask(stop, { priority: 'user-blocking' }));
    });
    observer.observe(document.querySelector(grid) as Element, {
      subtree: true,
      childList: true,
      characterData: true,
      // A cell whose only note was 1 keeps its text when a 1 is entered.
      attributeFilter: ['class'],
    });
  });
  Object.assign(window, { drawn });
}

/** Milliseconds from an input to the end of its frame. */
async function timeInput(page: Page, grid: string, input: (page: Page) => Promise<void>): Promise<number> {
  // A slowed page keeps a processor busy even when it is idle, so only the page being timed is slowed.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  // Wait as a player would, so that the last frame is painted and the next puzzle is generated.
  await page.waitForTimeout(400);
  await page.evaluate(watchNextChange, grid);
  await input(page);
  const time = await page.evaluate<number>('window.drawn');
  // The game may still be animating or saving, which must not fall in the other page's turn.
  await page.waitForTimeout(200);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
  return time;
}

/** Gives the game an input, and then the bare page the same input, to change the same texts. */
async function timeBoth(
  { game, bare }: Pages,
  type: 'keydown' | 'click',
  input: (page: Page) => Promise<void>,
): Promise<Turn> {
  const before = await readTexts(game);
  const gameTime = await timeInput(game, '.pz-grid', input);
  await stageChange(bare, before, await readTexts(game), type);
  return { game: gameTime, bare: await timeInput(bare, 'main', input) };
}

async function pressMouse(page: Page): Promise<void> {
  await page.mouse.down();
  await page.waitForTimeout(PRESS);
  await page.mouse.up();
}

function ratio(work: string, turns: Turn[], bounds: Pick<Target, 'must' | 'aim'>): Target {
  const median = (of: keyof Turn): number => {
    const sorted = turns.map((turn) => turn[of]).toSorted((a, b) => a - b);
    return (sorted[(turns.length - 1) >> 1] + sorted[turns.length >> 1]) / 2;
  };
  const [game, bare] = [median('game'), median('bare')];
  const measured = `${figure(game)} ms; bare page ${figure(bare)} ms`;
  return {
    work: `${work}, median`,
    measured,
    value: game / bare,
    unit: '× the time',
    better: 'lower',
    ...bounds,
  };
}

async function play(pages: Pages, run: Run): Promise<Target[]> {
  const { game, bare } = pages;
  const autoNotes = async (): Promise<void> => {
    for (const name of ['More', 'Auto notes']) await game.getByRole('button', { name, exact: true }).click();
  };
  await game.locator('.pz-play').waitFor();
  await game.getByLabel('Size', { exact: true }).selectOption('15');
  await game.getByRole('grid', { name: /15 by 15/ }).waitFor();
  await game.getByLabel('Level', { exact: true }).selectOption('expert');
  await game.waitForTimeout(1000);
  await autoNotes();
  await openBarePage(bare, game);

  const [moves, newPuzzles]: Turn[][] = [[], []];
  for (let move = 0; move < run.scaled(40); move++) {
    const empty = game.locator('.pz-play [aria-label*=", empty"]');
    const cell = empty.nth((move * 3) % (await empty.count()));
    await cell.click();
    // A browser does some work after every frame for a mouse that rests on the page, so both pages have one.
    await bare
      .locator('div')
      .nth(Number(await cell.getAttribute('data-cell')))
      .click();
    moves.push(await timeBoth(pages, 'keydown', (page) => page.keyboard.press('1')));
  }
  for (let round = 0; round < run.scaled(20); round++) {
    await autoNotes();
    // A locator's own click would run Playwright's checks in the page while it is being timed.
    for (const page of [game, bare]) await page.getByRole('button', { name: 'New puzzle' }).hover();
    newPuzzles.push(await timeBoth(pages, 'click', pressMouse));
  }
  return [
    ratio('A move on a 15×15 full of notes', moves, { must: 1.6, aim: 1.3 }),
    ratio('New puzzle from that board', newPuzzles, { must: 2 }),
  ];
}

async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
  // tsx wraps named functions in calls of `__name`, so functions that are sent to the page need it too.
  await page.addInitScript('window.__name = (named) => named');
  return page;
}

/** The built site beside a bare page, in Chromium, at the size of a phone. */
export async function browserSection(run: Run): Promise<Findings> {
  const server = spawn(process.execPath, [SERVE], { env: { ...process.env, PORT } });
  const listening = once(server.stdout, 'data');
  try {
    const browser = await chromium.launch({ executablePath: findChromium() });
    const pages = { game: await newPage(browser), bare: await newPage(browser) };
    await listening;
    await pages.game.goto(`http://localhost:${PORT}/suguru/`);
    return { targets: await play(pages, run).finally(() => browser.close()), tables: [] };
  } finally {
    server.kill();
  }
}

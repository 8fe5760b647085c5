import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-chromium.mjs';
import { figure } from '../markdown';
import type { Findings, Run, Target } from '../section';

const SERVE = fileURLToPath(new URL('../../scripts/serve.mjs', import.meta.url));
const PORT = '4373';
const SLOWDOWN = 4;
/** Milliseconds that a finger stays down. With none, the click would queue behind the press's own frame. */
const PRESS = 80;

/** Makes `window.drawn` give the time from an input to the end of the frame that shows the board's change. */
function watchNextChange(): void {
  const drawn = new Promise<number>((resolve) => {
    let start = 0;
    for (const type of ['keydown', 'click'])
      addEventListener(type, ({ timeStamp }) => (start ||= timeStamp), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      observer.disconnect();
      // A message sent from a frame's callback arrives once that frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - start);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(document.querySelector('.pz-grid') as Element, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  Object.assign(window, { drawn });
}

async function timeInput(page: Page, input: () => Promise<void>): Promise<number> {
  // Wait as a player would, so that the last frame is painted and the next puzzle is generated.
  await page.waitForTimeout(400);
  await page.evaluate(watchNextChange);
  await input();
  return page.evaluate<number>('window.drawn');
}

function target(work: string, times: number[], must: number): Target {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1];
  const measured = `median ${figure(at(0.5))} ms, slowest ${figure(at(1))} ms`;
  return { work: `${work}, 90th percentile`, measured, value: at(0.9), unit: ' ms', better: 'lower', must };
}

async function play(page: Page, run: Run): Promise<Target[]> {
  const newPuzzle = page.getByRole('button', { name: 'New puzzle' });
  await page.locator('.pz-play').waitFor();
  await page.getByLabel('Size', { exact: true }).selectOption('15');
  await page.getByRole('grid', { name: /15 by 15/ }).waitFor();
  await page.getByLabel('Level', { exact: true }).selectOption('expert');
  await page.waitForTimeout(1000);
  await page.getByRole('button', { name: 'Auto notes' }).click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const [moves, newPuzzles]: number[][] = [[], []];
  for (let move = 0; move < run.scaled(40); move++) {
    await page
      .locator('.pz-play [aria-label*=", empty"]')
      .nth(move * 3)
      .click();
    moves.push(await timeInput(page, () => page.keyboard.press('1')));
  }
  for (let round = 0; round < run.scaled(20); round++) {
    await page.getByRole('button', { name: 'Auto notes' }).click();
    newPuzzles.push(await timeInput(page, () => newPuzzle.click({ delay: PRESS })));
  }
  return [
    target('A move on a 15×15 full of notes, CPU slowed fourfold', moves, 50),
    target('New puzzle from that board, CPU slowed fourfold', newPuzzles, 100),
  ];
}

/** The built site in Chromium, at the size of a phone. */
export async function browserSection(run: Run): Promise<Findings> {
  const server = spawn(process.execPath, [SERVE], { env: { ...process.env, PORT } });
  const listening = once(server.stdout, 'data');
  try {
    const browser = await chromium.launch({ executablePath: findChromium() });
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
    // tsx wraps named functions in calls of `__name`, so functions that are sent to the page need it too.
    await page.addInitScript('window.__name = (named) => named');
    await listening;
    await page.goto(`http://localhost:${PORT}/suguru/`);
    return { targets: await play(page, run).finally(() => browser.close()), tables: [] };
  } finally {
    server.kill();
  }
}

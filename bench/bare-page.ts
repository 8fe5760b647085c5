// The yardstick of the browser section: the least that a page can do to show the texts that the game shows.
import type { Page } from '@playwright/test';

/** What a cell shows: a digit, or notes in rows. */
export interface CellText {
  text: string;
  digit: boolean;
}

/** The text of every cell of the game on a page. */
export function readTexts(game: Page): Promise<CellText[]> {
  return game
    .locator('.pz-play [role=gridcell]')
    .evaluateAll((cells) =>
      cells.map((cell) => ({ text: cell.textContent, digit: cell.querySelector('.pz-value') !== null })),
    );
}

/** Runs in the game's page, and gives a page with a grid of the same size, in the same font. */
function writeBarePage(): string {
  const fontSize = (selector: string): string =>
    getComputedStyle(document.querySelector(selector) as Element).fontSize;
  const { width } = (document.querySelector('.pz-grid') as Element).getBoundingClientRect();
  const font = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('.woff2'));
  if (!font) throw new Error('The game has loaded no font.');
  return `<!doctype html><meta charset="utf-8">
    <style>
      @font-face { font-family: Inter; font-weight: 100 900; src: url(${font.name}) }
      body { font: ${fontSize('.pz-notes')} / 1 Inter; font-variant-numeric: tabular-nums }
      main { display: grid; grid: repeat(15, ${width / 15}px) / repeat(15, ${width / 15}px) }
      div { border: solid gray; border-width: 0 1px 1px 0; text-align: center; white-space: pre }
      .digit { font-size: ${fontSize('.pz-value')} }
    </style>
    <main>${'<div> </div>'.repeat(225)}</main>
    <button>New puzzle</button>`;
}

/** Runs in the bare page. It sets the texts that differ, at once or at the next input of one kind. */
function changeTexts({ texts, at }: { texts: CellText[]; at?: string }): void {
  const cells = [...document.querySelectorAll('div')];
  const changes = texts
    .map(({ text, digit }, index) => ({ cell: cells[index], text, digit }))
    .filter(
      ({ cell, text, digit }) => cell.textContent !== text || cell.classList.contains('digit') !== digit,
    );
  const change = (): void => {
    for (const { cell, text, digit } of changes) {
      (cell.firstChild as Text).data = text;
      cell.classList.toggle('digit', digit);
    }
  };
  if (at) addEventListener(at, change, { once: true });
  else change();
}

/** Turns `bare` into the bare page for the 15×15 game, with notes, that `game` shows. */
export async function openBarePage(bare: Page, game: Page): Promise<void> {
  // It has the game's origin, so that it may load the game's font.
  const url = new URL('/bare-page/', game.url()).href;
  const body = await game.evaluate(writeBarePage);
  await bare.route(url, (route) => route.fulfill({ body, contentType: 'text/html' }));
  await bare.goto(url);
  await bare.evaluate(() => document.fonts.load('1em Inter'));
}

/** Makes the bare page show `before` now, and `after` at the next input of that type. */
export async function stageChange(
  bare: Page,
  before: CellText[],
  after: CellText[],
  input: 'keydown' | 'click',
): Promise<void> {
  await bare.evaluate(changeTexts, { texts: before });
  await bare.evaluate(changeTexts, { texts: after, at: input });
}

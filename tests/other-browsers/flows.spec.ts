import { writeFile } from 'node:fs/promises';
import { daily, generate } from '@puzzles/games';
import { hint } from '@puzzles/hints';
import { createBook, fillBook, readBookFile } from '@puzzles/print';
import { scan } from '@puzzles/scan';
import { decodePicture } from '@puzzles/scan/decode';
import { pagesOf, printed } from '../browser/support/downloads';
import { dealOf, keysToWin, linkOf, SUGURU, TAKUZU, writeDraft } from '../browser/support/game';
import { pageWith, sideways } from '../browser/support/pictures';
import type { Tab } from './support/tab';
import { expect, test } from './support/test';

const cell = (index: number) => `.pz-board-area [data-cell="${index}"]`;

/** What a screen reader is told of every cell, once there is a puzzle. */
const labels = (tab: Tab) =>
  tab.until(() => {
    const names = window
      .findAll('.pz-board-area [role=gridcell]')
      .map((each) => each.getAttribute('aria-label'));
    return names.some((name) => name?.includes(', given')) ? names : null;
  });

const readDeal = async (tab: Tab) => dealOf(await labels(tab));
const expectWon = (tab: Tab) => tab.expectText('.pz-win h2', 'Solved in');

/** Clicks a given, which only moves the cursor, and types the rest. */
async function winByKeyboard(tab: Tab): Promise<void> {
  const names = await labels(tab);
  const given = names.findIndex((name) => name.includes(', given'));
  await tab.click(cell(given));
  await tab.press(keysToWin(names, given));
  await expectWon(tab);
}

/** Takes the first hint of an easy puzzle, which fills a cell. It must be the one that Node gives. */
async function takeHint(tab: Tab): Promise<void> {
  const { puzzle } = await readDeal(tab);
  const { text, focus } = hint(puzzle, { grid: puzzle.givens });
  await tab.clickButton('Hint');
  await tab.clickButton('Show me why');
  await tab.expectText('.pz-hint', text);
  await tab.clickButton('Apply');
  await expect.poll(async () => (await labels(tab))[focus[0]]).not.toContain('empty');
}

test('a new Takuzu is won by pointer', async ({ tab, hosts: { site } }) => {
  await tab.open(site.url('/takuzu/'));
  const { puzzle, solution } = await readDeal(tab);
  for (const [index, value] of solution.entries()) {
    if (puzzle.givens[index] !== null) continue;
    await tab.click(cell(index));
    // A second click turns the disc into a ring.
    if (value === 0) await tab.click(cell(index));
  }
  await expectWon(tab);
});

test('a new Suguru takes a hint and a digit from the keypad, keeps them over a reload, and is won by keyboard', async ({
  tab,
  hosts: { site },
}) => {
  await tab.open(site.url('/suguru/'));
  await takeHint(tab);
  const { solution } = await readDeal(tab);
  const empty = (await labels(tab)).findIndex((name) => name.includes('empty'));
  await tab.click(cell(empty));
  await tab.clickButton(String(solution[empty]));
  await expect.poll(() => tab.texts(cell(empty))).toEqual([String(solution[empty])]);

  const before = await labels(tab);
  await tab.driver.reload();
  await expect.poll(() => labels(tab)).toEqual(before);
  await winByKeyboard(tab);
});

test('dates and seeds give the puzzles that Node gives', async ({ tab, hosts: { site, openElsewhere } }) => {
  for (const game of ['takuzu', 'suguru'] as const) {
    // A Sunday, which has the hardest puzzle of its week.
    const date = '2026-03-01';
    await tab.open(site.url(`/${game}/daily/#d=${date}`));
    expect((await readDeal(tab)).puzzle).toEqual(daily(game, date).puzzle);

    const options = { size: 8, stars: 7, seed: 'Łódź' } as const;
    const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
    await openElsewhere(`<script src="${site.url('/puzzles.js')}"></script>
      <${game}-board ${attributes.join(' ')}></${game}-board>`);
    expect((await readDeal(tab)).puzzle).toEqual(generate({ game, ...options }).puzzle);
  }
});

test('after one visit, a game, a hint and printing work with the host down', async ({
  tab,
  hosts: { site },
}) => {
  await tab.open(site.url('/'));
  await tab.until(() =>
    window.findAll('footer .ready span').some((note) => note.checkVisibility({ visibilityProperty: true })),
  );
  site.down = true;

  await tab.open(site.url('/takuzu/'));
  await takeHint(tab);
  await winByKeyboard(tab);

  await tab.open(site.url(linkOf(SUGURU)));
  await tab.clickButton('More');
  const [{ boards }] = await pagesOf(await tab.downloadBy('Print'));
  expect(boards[0].cells).toEqual(printed(SUGURU.puzzle.givens));
});

test('a pack prints as previewed, and a book is the file that Node makes', async ({
  tab,
  hosts: { site },
}) => {
  await tab.open(site.url('/print/'));
  await tab.expectText('svg text', 'Takuzu');
  const [first] = await pagesOf(await tab.downloadBy('Download PDF'));
  expect(first.boards.length).toBeGreaterThan(0);
  expect(first.texts.map(({ text }) => text)).toEqual(await tab.texts('svg text'));

  const chapters = ['takuzu', 'suguru'].map((game) => ({ game, size: 6, level: 'hard', count: 2 }));
  const book = JSON.stringify({ title: 'Łódź', seed: 7, chapters });
  const path = test.info().outputPath('book.json');
  await writeFile(path, book);
  await tab.clickButton('Book');
  await tab.chooseFile('Open book file', path);
  await tab.expectText('h2', '4 puzzles');
  const { name, bytes } = await tab.downloadBy('Download PDF');
  expect(name).toBe('łódź.pdf');
  expect(Buffer.compare(bytes, await createBook(await fillBook(readBookFile(book))))).toBe(0);
});

test('a pack keeps its choices and its puzzles over a reload', async ({ tab, hosts: { site } }) => {
  await tab.open(site.url('/print/'));
  // Firefox would fill the lists in again by itself, and the page take that for new choices.
  await tab.pressInList('Game', ['ArrowDown']);
  await tab.pressInList('Size', ['ArrowUp']);
  await tab.expectText('svg text', '7×7');
  const before = [await tab.texts('main :checked'), await tab.texts('svg text')];
  await tab.driver.reload();
  await tab.expectText('svg text', 'Suguru');
  expect([await tab.texts('main :checked'), await tab.texts('svg text')]).toEqual(before);
});

test('a PNG, and a JPEG on its side, are read as Node reads them', async ({ tab, hosts: { site } }) => {
  const pictures = [
    { puzzle: TAKUZU.puzzle, file: (await pageWith(TAKUZU.puzzle)).file },
    { puzzle: SUGURU.puzzle, file: await sideways((await pageWith(SUGURU.puzzle)).file) },
  ];
  await tab.open(site.url('/solver/'));
  for (const { puzzle, file } of pictures) {
    expect(scan(await decodePicture(file.buffer)).puzzle).toEqual(puzzle);
    const path = test.info().outputPath(file.name);
    await writeFile(path, file.buffer);
    await tab.clickButton('Photo');
    await tab.chooseFile('Choose a picture', path);
    await expect.poll(() => tab.evaluate(() => location.hash)).toBe(`#${writeDraft(puzzle)}`);
  }
});

test('a board from a script of another origin takes a hint, keeps it over a reload, and is won', async ({
  tab,
  hosts: { site, openElsewhere },
}) => {
  await openElsewhere(`<script src="${site.url('/puzzles.js')}" defer></script>
    <takuzu-board size="6" level="easy" signs storage-key="test"></takuzu-board>`);
  await takeHint(tab);
  const before = await labels(tab);
  await tab.driver.reload();
  await expect.poll(() => labels(tab)).toEqual(before);
  await winByKeyboard(tab);
});

test('a board in an iframe takes a hint and is won', async ({ tab, hosts: { site, openElsewhere } }) => {
  await openElsewhere(
    `<iframe src="${site.url('/embed/suguru/?size=5&level=easy&lang=en')}" width="440" height="900"></iframe>`,
  );
  await tab.driver.enterFrame();
  await takeHint(tab);
  await winByKeyboard(tab);
});

test('the current page is underlined, and a lit digit is tinted only once', async ({
  tab,
  hosts: { site },
}) => {
  await tab.open(site.url(linkOf(SUGURU)));
  const underline = () => getComputedStyle(window.findAll('nav [aria-current]')[0]).textDecorationLine;
  expect(await tab.evaluate(underline)).toBe('underline');

  // A1 and A3 both hold a 2.
  await tab.click(cell(0));
  const { x, y, tinted } = await tab.evaluate((lit) => {
    const pen = document.createElement('canvas').getContext('2d');
    const { stroke } = getComputedStyle(window.findAll('.pz-board-area .pz-alike')[0]);
    const [target] = window.findAll(lit);
    for (const colour of [getComputedStyle(target).getPropertyValue('--pz-surface'), stroke]) {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1, 1);
    }
    const { left, top, width } = target.getBoundingClientRect();
    // This point is within the dot, and beside the digit.
    return { x: left + 0.2 * width, y: top + 0.5 * width, tinted: pen.getImageData(0, 0, 1, 1).data[0] };
  }, cell(10));
  async function redOnScreen(): Promise<number> {
    const { data, width } = await decodePicture(await tab.driver.screenshot());
    return data[4 * (Math.round(y) * width + Math.round(x))];
  }
  await expect.poll(redOnScreen).toBeCloseTo(tinted, -1);
});

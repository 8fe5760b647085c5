import { decodeEither } from '@puzzles/play';
import { createBook, fillBook, readBookFile } from '@puzzles/print';
import { downloadBy, pagesOf, printed } from './support/downloads';
import { button as gameButton, CORES, expectShown, open, TAKUZU } from './support/game';
import { expectAxeClean, settled, switchLanguage } from './support/pages';
import { expect, test } from './support/test';

/** The PDF library and the font are each far larger than any other script. */
const PDF_CODE_BYTES = 300_000;
const WORKERS = '**/workers/**';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const choose = (page, name, value) => page.getByRole('combobox', { name, exact: true }).selectOption(value);
const openOptions = (page, name = 'More options') => page.getByText(name).click();
const previewed = (page) => page.getByRole('region', { name: 'Preview' }).locator('text');

/** A function that says whether the PDF code has been downloaded. */
function watchPdfCode(context) {
  const sizes = [];
  context.on('response', (response) => {
    if (response.url().endsWith('.js'))
      sizes.push(
        response.body().then(
          ({ length }) => length,
          () => 0,
        ),
      );
  });
  return async () => (await Promise.all(sizes)).some((size) => size > PDF_CODE_BYTES);
}

test('a pack is what was asked for and previewed, and its links open its puzzles', async ({
  page,
  context,
}) => {
  const pdfCodeLoaded = watchPdfCode(context);
  await page.goto('/print/');
  await settled(page);
  await choose(page, 'Game', 'Suguru');
  await choose(page, 'Size', '6×6');
  await choose(page, 'Level', 'Hard');
  await choose(page, 'Puzzles', '3');
  await expect(page.locator('main').getByRole('combobox')).toHaveCount(4);
  await openOptions(page);
  await choose(page, 'Per page', '2');
  await choose(page, 'Paper', 'US Letter');
  await page.getByRole('switch', { name: 'Larger regions' }).click();
  await page.getByRole('switch', { name: 'QR codes' }).click();
  await page.getByLabel('Title').fill('<b>Łódź</b> & co');
  await expect(previewed(page).first()).toHaveText('<b>Łódź</b> & co');
  await button(page, 'Next page').click();
  await expect(page.getByText('Page 2 of 3')).toBeVisible();
  const shown = await previewed(page).allTextContents();
  expect(await pdfCodeLoaded()).toBe(false);

  const file = await downloadBy(button(page, 'Download PDF'));
  expect(await pdfCodeLoaded()).toBe(true);
  expect(file.name).toBe('suguru-6x6-hard.pdf');
  const [first, second, solutions] = await pagesOf(file);
  expect(second.texts.map(({ text }) => text)).toEqual(shown);
  expect(first.width).toBe(612);
  const links = [...first.links, ...second.links].map(({ url }) => url);
  const puzzles = links.map((url) => decodeEither(url.split('#p=')[1]));
  expect(puzzles.map(CORES.suguru.grade)).toEqual(['hard', 'hard', 'hard']);
  expect(
    puzzles.some(({ regions }) => regions.some((one) => regions.filter((other) => other === one).length > 5)),
  ).toBe(true);
  expect([...first.boards, ...second.boards, ...solutions.boards].map(({ cells }) => cells)).toEqual([
    ...puzzles.map(({ givens }) => printed(givens)),
    ...puzzles.map((puzzle) => printed(CORES.suguru.solve(puzzle).grid)),
  ]);

  await open(page, links[2]);
  await expectShown(page).toEqual(puzzles[2]);
});

test('a pack with signs keeps that choice over a reload, and prints them', async ({ page }) => {
  await page.goto('/print/');
  await settled(page);
  await choose(page, 'Size', '6×6');
  await choose(page, 'Puzzles', '1');
  await openOptions(page);
  await page.getByRole('switch', { name: 'Signs' }).click();
  await page.getByRole('switch', { name: 'QR codes' }).click();
  await page.reload();
  await expect(previewed(page).first()).toHaveText('Takuzu with signs');
  await expect(page.getByRole('switch', { name: 'Signs' })).toBeChecked();

  const file = await downloadBy(button(page, 'Download PDF'));
  expect(file.name).toBe('takuzu-signs-6x6-medium.pdf');
  const [{ boards, links }] = await pagesOf(file);
  const { signs } = decodeEither(links[0].url.split('#p=')[1]);
  expect(boards[0].signs).toEqual(signs.map(({ cells, same }) => cells.join(same ? '=' : '×')));

  await choose(page, 'Game', 'Suguru');
  await expect(previewed(page).first()).toHaveText('Suguru');
});

test('a title that cannot be printed is refused by naming the character, in German', async ({ page }) => {
  await page.goto('/de/print/');
  await settled(page);
  const title = page.getByLabel('Titel');
  await openOptions(page, 'Weitere Optionen');
  await title.fill('Rätsel 数独');
  await openOptions(page, 'Weitere Optionen');
  await button(page, 'PDF speichern').click();
  await expect(title).toBeFocused();
  await expect(title).toHaveAccessibleDescription(/„数“ lässt sich nicht drucken/);
  await expect(page.getByText('Im Formular ist noch etwas zu ändern.')).toBeVisible();
  await expectAxeClean(page);

  await title.fill('Rätsel');
  await choose(page, 'Anzahl', '1');
  await page.getByRole('switch', { name: 'Lösungen' }).click();
  const pages = await pagesOf(await downloadBy(button(page, 'PDF speichern')));
  expect(pages.map(({ words }) => words)).toEqual([expect.stringMatching(/^Rätsel Binairo In jedes Feld/)]);
});

test('work shows its progress and can be cancelled, and a failed worker says so', async ({
  page,
  context,
}) => {
  await page.goto('/print/');
  await settled(page);
  const { length: before } = page.workers();
  // Left unanswered, the request holds the work up for as long as the test needs.
  await context.route(WORKERS, () => {});
  await button(page, 'Download PDF').click();
  await expect(page.getByRole('progressbar', { name: 'Progress' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(before);

  await context.route(WORKERS, (route) => route.abort());
  await button(page, 'Download PDF').click();
  await expect(page.getByText('The PDF could not be made.')).toBeVisible();

  await context.unrouteAll({ behavior: 'ignoreErrors' });
  expect((await downloadBy(button(page, 'Download PDF'))).name).toBe('takuzu-8x8-medium.pdf');
});

test('Print in a game gives its puzzle and solution, in the player’s language and symbols', async ({
  page,
  context,
}) => {
  const pdfCodeLoaded = watchPdfCode(context);
  await open(page, TAKUZU);
  await gameButton(page, 'More').click();
  await page.getByRole('dialog').getByLabel('Symbols').selectOption('X and O');
  await page.keyboard.press('Escape');
  await switchLanguage(page, 'Français');
  await gameButton(page, 'Plus').click();
  await expect(gameButton(page, 'Imprimer')).toBeEnabled();
  expect(await pdfCodeLoaded()).toBe(false);

  const file = await downloadBy(gameButton(page, 'Imprimer'));
  expect(file.name).toBe(`takuzu-${CORES.takuzu.puzzleNumber(TAKUZU.puzzle)}.pdf`);
  const pages = await pagesOf(file);
  expect(pages[0].words).toContain('Remplissez chaque case avec X ou O.');
  expect(pages.map(({ boards }) => boards[0].cells)).toEqual([
    printed(TAKUZU.puzzle.givens, 'OX'),
    printed(TAKUZU.solution, 'OX'),
  ]);
});

test('a reload keeps a rising order and its puzzles, and a damaged field costs no other', async ({
  page,
}) => {
  await page.goto('/print/');
  await settled(page);
  await choose(page, 'Game', 'Suguru');
  await choose(page, 'Size', '6×6');
  await choose(page, 'Level', '2 stars');
  await openOptions(page);
  await choose(page, 'Rising to', '7 stars');
  await choose(page, 'Puzzles', '3');
  await page.getByRole('switch', { name: 'Larger regions' }).click();
  await page.getByRole('textbox').fill('For Ada');
  await expect(previewed(page).first()).toHaveText('For Ada');
  await settled(page);
  const before = await previewed(page).allTextContents();
  expect(before.filter((text) => text.startsWith('6×6'))).toEqual([
    '6×6 · Easy',
    '6×6 · Hard',
    '6×6 · Master',
  ]);
  await page.reload();
  await expect(previewed(page)).toHaveText(before);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  // Earlier releases stored a size in place of the shape.
  await page.addInitScript(() => {
    const stored = sessionStorage['sveltekit:snapshot'];
    sessionStorage['sveltekit:snapshot'] = stored
      .replace('"count":3', '"count":5000')
      .replace('"shape":[6,6]', '"size":20');
  });
  await page.reload();
  await expect(page.getByRole('textbox')).toHaveValue('For Ada');
  await expect(page.getByRole('combobox', { name: 'Puzzles' }).locator(':checked')).toHaveText('12');
  await expect(page.getByRole('combobox', { name: 'Size' }).locator(':checked')).toHaveText('15×15');
});

test('a pack takes any shape, and says when cells are small or there is no such puzzle', async ({ page }) => {
  await page.goto('/print/');
  await settled(page);
  await choose(page, 'Size', 'Other…');
  await choose(page, 'Columns', '4');
  await choose(page, 'Rows', '5');
  await expect(page.getByText('This size has too few puzzles of this level, or none.')).toBeVisible();
  await choose(page, 'Level', 'Easy');
  await choose(page, 'Game', 'Suguru');
  await choose(page, 'Puzzles', '1');
  await choose(page, 'Rows', '24');
  await openOptions(page);
  await choose(page, 'Per page', '6');
  await expect(page.getByText(/too small to write in. With \d per page/)).toBeVisible();
  await choose(page, 'Size', '5×9');
  await page.getByRole('switch', { name: 'ID number' }).click();
  const file = await downloadBy(button(page, 'Download PDF'));
  expect(file.name).toBe('suguru-5x9-easy.pdf');
  const [{ boards, words }] = await pagesOf(file);
  expect(boards[0].cells).toHaveLength(45);
  expect(words).toContain('No.');
});

test('a book file is opened, mended, kept over a reload and saved, and gives the PDF of the library', async ({
  page,
}) => {
  const recipe = { game: 'takuzu', size: 6, level: 'easy', distinctLines: false, count: 2 };
  const tall = { title: 'Tall', game: 'suguru', width: 4, height: 14, stars: 1, count: 1, perPage: 6 };
  const opened = {
    title: 'Mine',
    subtitle: 'Two\nlines',
    seed: 7,
    chapters: [recipe, tall, { files: ['in/own.txt'] }],
  };
  const code = CORES.takuzu.encode(TAKUZU.puzzle);
  async function give(label, name, text) {
    const choosing = page.waitForEvent('filechooser');
    await button(page, label).click();
    await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }

  // The worker is held up, so that the first book is cancelled before it is made.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.goto('/print/');
  await settled(page);
  await page.context().route(WORKERS, (route) => held.then(() => route.continue()));
  await button(page, 'Book').click();
  await expect(page.getByRole('heading', { name: 'Chapters 120 puzzles' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Show the preview')).toBeVisible();
  release();
  await give('Open book file', 'mine.json', JSON.stringify(opened));
  await page.context().unrouteAll({ behavior: 'wait' });
  await give('Choose files', 'own.txt', code);
  await page.getByRole('button', { name: /^4 per page/ }).click();
  await page.getByLabel('Title', { exact: true }).fill('Łódź\n& <b>');
  await page.reload();
  await page.getByRole('combobox', { name: 'Go to' }).selectOption('Tall');
  await button(page, 'Next page').click();
  await expect(page.getByRole('img', { name: /^Page \d+ of/ })).toHaveCount(2);
  await expect(page.getByRole('button', { name: /^1 Takuzu 2 puzzles/ })).toBeVisible();
  const sheet = page.getByRole('button', { name: /^Page \d+ of/ }).first();
  await sheet.press('Enter');
  await expect(page.getByRole('dialog').getByRole('img', { name: /^Page/ })).toBeVisible();
  await page.goBack();
  await expect(sheet).toBeFocused();
  await give(
    'Open book file',
    'bad.json',
    JSON.stringify({ ...opened, chapters: [{ ...recipe, stars: 9 }] }),
  );
  await expect(page.getByText(/bad.json was not opened.*chapters\[0\].stars/)).toBeVisible();
  await expectAxeClean(page);

  const saved = readBookFile((await downloadBy(button(page, 'Save book file'))).bytes);
  expect(saved).toEqual({
    ...opened,
    title: 'Łódź\n& <b>',
    chapters: [recipe, { ...tall, perPage: 4 }, { puzzles: [code] }],
  });
  const pdf = await downloadBy(button(page, 'Download PDF'));
  expect(pdf.name).toBe('łódź-b.pdf');
  expect(Buffer.compare(pdf.bytes, await createBook(await fillBook(saved)))).toBe(0);

  // The preview follows the chapter that is being edited, until that is removed.
  await button(page, 'New book').click();
  await expect(page.getByRole('heading', { name: 'Chapters 12 puzzles' })).toBeVisible();
  await page.getByRole('button', { name: /^1 / }).click();
  await choose(page, 'Puzzles', '3');
  await button(page, 'Add a chapter').click();
  const section = page.getByRole('combobox', { name: 'Go to' }).locator(':checked');
  await page.getByLabel('Chapter title').fill('Second');
  await expect(section).toHaveText('Second');
  await button(page, 'Remove').click();
  await expect(section).toHaveText('Title page');

  await page.goBack();
  await expect(button(page, 'Pack')).toHaveAttribute('aria-pressed', 'true');
});

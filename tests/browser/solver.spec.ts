import { daily, generate } from '@puzzles/games';
import { walkthrough } from '@puzzles/hints';
import { encodePosition } from '@puzzles/play';
import { BEYOND, NEEDS_EQUAL_LINES } from '../../packages/games/src/testing/samples';
import { downloadBy, pagesOf, printed } from './support/downloads';
import { centreOf, CORES, expectShown, fingerOn, nameOf, SUGURU, TAKUZU } from './support/game';
import { expectAxeClean, expectNoOverflow, settled, switchLanguage } from './support/pages';
import { expect, PHONE, test } from './support/test';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name });
const cells = (page) => page.locator('[data-cursor]').getByRole('gridcell');
const cell = (page, index) => cells(page).nth(index);
const marked = (page, selector) =>
  page
    .locator(`[data-cursor] ${selector}`)
    .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.cell)));

async function openSolver(page, path = '/solver/') {
  await page.goto(path);
  await settled(page);
}

async function paste(page, text) {
  await button(page, 'Paste or open').click();
  await page.getByRole('textbox').fill(text);
  await button(page, 'Read the puzzle').click();
}

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** The board holds exactly this puzzle: its code is in the link that plays it. */
async function expectProper(page, puzzle) {
  await expect(page.getByRole('link', { name: 'Play this puzzle' })).toHaveAttribute(
    'href',
    new RegExp(`/${puzzle.game}/#p=${CORES[puzzle.game].encode(puzzle)}$`),
  );
}

test('a typed Takuzu is explained forwards and backwards, kept, and played', async ({ page }) => {
  const { puzzle, solution } = TAKUZU;
  const steps = walkthrough(puzzle);
  await openSolver(page);
  await cell(page, 0).focus();
  await page.keyboard.type(puzzle.givens.map((given) => given ?? ' ').join(''));
  await button(page, 'Solve').click();
  await expect(heading(page, /^One solution Takuzu 6×6 · Expert/)).toBeFocused();

  // Back is Edit, and Edit leaves no entry behind in the history.
  await page.goBack();
  await expect(button(page, 'Undo')).toBeEnabled();
  await page.goForward();
  await button(page, 'Edit').click();
  await expect(page).toHaveURL(/givens=[01-]+$/);
  await expect(cell(page, 35)).toBeFocused();
  await page.goForward();

  await button(page, 'Next').click();
  await press(page, 'Enter ArrowRight ArrowRight ArrowLeft');
  await button(page, 'Back').click();
  await expect(page.getByText(`Step 2 of ${steps.length}`)).toBeVisible();
  await expect(page.getByText(steps[1].text)).toBeVisible();
  expect(await marked(page, '[data-mark=focus]')).toEqual(steps[1].focus.toSorted((a, b) => a - b));
  await expect(cell(page, steps[0].focus[0])).not.toHaveAccessibleName(/empty/);
  await expect(cell(page, steps[1].focus[0])).toHaveAccessibleName(/empty/);
  await expectAxeClean(page);

  const at = encodePosition(puzzle, {
    grid: puzzle.givens.map((given, index) => (steps[0].focus.includes(index) ? solution[index] : given)),
  });
  await expect(page.getByRole('link', { name: 'Play from here' })).toHaveAttribute(
    'href',
    new RegExp(`&at=${at}$`),
  );

  await expect(page).toHaveURL(/step=2$/);
  await page.reload();
  await expect(page.getByText(steps[1].text)).toBeVisible();
  await switchLanguage(page, 'Nederlands');
  await expect(page.getByText(walkthrough(puzzle, { locale: 'nl' })[1].text)).toBeVisible();
  await switchLanguage(page, 'English');

  await button(page, 'Solution').click();
  await expect(page.locator('[data-cursor] .pz-disc')).toHaveCount(solution.length / 2);
  await page.getByRole('link', { name: 'Play this puzzle' }).click();
  await expect(page.locator('.pz-board-area').getByRole('grid')).toBeVisible();
  await expectShown(page).toEqual(puzzle);
  await page.goBack();
  await expectProper(page, puzzle);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('signs are entered by finger and keys, bring their rule, are repaired, and light up', async ({
    page,
  }) => {
    const place = (cells) => page.getByRole('button', { name: `Between ${cells}:` });
    await openSolver(page, `/solver/#takuzu=14x14&givens=${'-'.repeat(196)}`);
    await button(page, 'Signs').tap();
    await place('M14 and N14').scrollIntoViewIfNeeded();
    expect((await cell(page, 195).boundingBox()).width).toBeGreaterThanOrEqual(32);
    // The board must not pan between two taps, and a tap may be well off the line.
    const { x, y } = await centreOf(place('M14 and N14'));
    for (const off of [-10, 10]) await page.touchscreen.tap(x + off, y);
    await expect(page.getByRole('status').filter({ hasText: 'M14 and N14: cross' })).toHaveCount(1);
    await expect(page.getByText('Lines may repeat')).toBeVisible();
    await expect(page.getByRole('switch', { name: 'Lines must differ' })).not.toBeChecked();

    for (const side of ['Columns', 'Rows']) await page.getByLabel(side).selectOption('4');
    await cell(page, 0).focus();
    await page.keyboard.type('1      1 0');
    await place('B1 and C1').tap();
    await cell(page, 7).focus();
    await press(page, 'Shift+ArrowDown');
    await expect(cell(page, 7)).toHaveAccessibleName(/same as D3/);
    await expectAxeClean(page);
    await press(page, 'Delete ArrowLeft ArrowLeft ArrowLeft 0 ArrowLeft Shift+ArrowUp Escape');
    await expect(place('B1 and C1')).toHaveCount(0);

    await button(page, 'Solve').tap();
    await expect(page.locator('[data-sign="0-4"]')).toHaveAttribute('data-mark', 'wrong');
    await expect(page.getByText('With signs, lines may repeat.')).toBeVisible();
    await page.locator('.repair', { hasText: 'between A1 and A2' }).first().tap();
    await expect(heading(page, /^One solution/)).toBeVisible();
    // The address follows the board after a moment.
    await expect(page).toHaveURL(/signs=61\d+&step=0$/);
    await page.reload();
    await button(page, 'Next').tap();
    await expect(page.locator('[data-sign="1-2"]')).toHaveAttribute('data-mark', 'evidence');
  });

  test('a Suguru is drawn by finger, mouse, taps and keys, and a half-drawn one is kept', async ({
    page,
  }) => {
    await openSolver(page);
    await page.getByLabel('Game').selectOption('Suguru');
    await page.getByLabel('Columns').selectOption('5');
    const finger = await fingerOn(page);
    const mouse = {
      down: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
      move: ({ x, y }) => page.mouse.move(x, y),
      up: () => page.mouse.up(),
    };
    async function drag(hand, first, ...others) {
      await hand.down(await centreOf(cell(page, first)));
      for (const index of others) await hand.move(await centreOf(cell(page, index)));
      await hand.up();
    }

    await drag(finger, 20, 24);
    await drag(finger, 1, 0, 5);
    await drag(mouse, 2, 12, 7, 6, 8);
    await drag(mouse, 10, 11);
    await button(page, 'Undo').click();
    await button(page, 'Solve').click();
    await expect(heading(page, 'Some regions are missing')).toBeVisible();
    expect(await marked(page, '[data-mark]')).toHaveLength(12);
    await expect(page).toHaveURL(/step=0$/);
    await page.reload();
    await expect(heading(page, 'Some regions are missing')).toBeVisible();

    await button(page, 'Draw region').tap();
    for (const index of [10, 11, 15, 16, 17]) await cell(page, index).tap();
    await button(page, 'Draw region').tap();
    await cell(page, 9).focus();
    await press(page, 'Enter ArrowDown ArrowLeft ArrowDown ArrowRight Enter');
    for (const [index, given] of SUGURU.puzzle.givens.entries()) {
      if (given === null) continue;
      await cell(page, index).tap();
      await button(page, String(given)).tap();
    }
    await expectAxeClean(page);
    await button(page, 'Solve').tap();
    await expectProper(page, SUGURU.puzzle);
    await button(page, 'Next').tap();
    await expect(page.locator('[data-cursor]')).toBeInViewport({ ratio: 1 });
    await expect(page.getByText(walkthrough(SUGURU.puzzle)[0].text)).toBeInViewport({ ratio: 1 });
    await button(page, 'More').tap();
    await expect(button(page, 'Download PDF')).toBeInViewport({ ratio: 1 });
  });
});

test('a flawed puzzle shows where it breaks or differs, and the other rule is offered', async ({ page }) => {
  await openSolver(page);
  await button(page, 'Solve').click();
  await expect(page.getByText('Enter a puzzle first')).toBeVisible();
  for (const index of [0, 1, 2]) await cell(page, index).click();
  await button(page, 'Solve').click();
  await expect(page.getByText('More than two discs stand together in A1–C1.')).toBeVisible();
  await expect(page.getByText('A1–C1', { exact: true })).toHaveCSS('white-space', 'nowrap');
  expect(await marked(page, '.pz-dead-end')).toEqual([0, 1, 2]);

  await cell(page, 2).click();
  await expect(heading(page, 'No solution')).toBeHidden();
  await button(page, 'Solve').click();
  await expect(heading(page, 'Several solutions')).toBeVisible();
  const [differing] = await marked(page, '[data-mark=area]');
  await expect(page.getByText(`Two of them differ in ${nameOf(differing, 6)}`)).toBeVisible();
  const discs = await cell(page, differing).locator('.pz-disc').count();
  await button(page, 'Show the other solution').click();
  await expect(cell(page, differing).locator('.pz-disc')).toHaveCount(1 - discs);

  await paste(page, '.0...1\n....00\n.....1\n.1..1.\n...00.');
  await expect(page.getByText('The board is 6×5. Is a row or column missing?')).toBeVisible();

  await paste(page, NEEDS_EQUAL_LINES.replaceAll(' ', '\n'));
  await expect(heading(page, 'No solution')).toBeVisible();
  await expectAxeClean(page);
  await button(page, 'Allow equal rows and columns, as some publishers do.').click();
  await expect(heading(page, 'One solution')).toBeFocused();
});

test('a slip is offered as a repair, which one tap applies and Undo takes back', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const { puzzle } = SUGURU;
  const slipped = puzzle.givens.findIndex((given) => given > 1);
  const givens = puzzle.givens.with(slipped, puzzle.givens[slipped] - 1);
  await openSolver(page);
  await paste(page, JSON.stringify({ ...puzzle, givens }));
  const repair = `Change ${nameOf(slipped, puzzle.width)} to ${puzzle.givens[slipped]}.`;
  await expect(button(page, repair)).toBeVisible();
  await expect(page.locator('[data-cursor]')).toBeInViewport({ ratio: 1 });
  await expect(heading(page, 'Several solutions')).toBeInViewport({ ratio: 1 });
  await button(page, repair).click();
  await expectProper(page, puzzle);
  await expect(page.getByText(`Applied: ${repair}`)).toBeVisible();
  await expectAxeClean(page);
  await button(page, 'Undo').click();
  await expect(cell(page, slipped)).toHaveText(String(givens[slipped]));
  await expect(button(page, repair)).toBeVisible();
});

const inRows = (list, width) => list.join('').replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
const givensOf = ({ givens, width }) =>
  inRows(
    givens.map((given) => given ?? '.'),
    width,
  );

/** The repair is offered, its cell is marked, and one tap gives the true puzzle. */
async function expectRepair(page, puzzle, slipped, words) {
  const repair = page.getByRole('button', {
    name: new RegExp(`^${words} ${nameOf(slipped, puzzle.width)} `),
  });
  await expect(repair.first()).toBeVisible();
  expect(await marked(page, '[data-mark=focus]')).toContain(slipped);
  await repair.first().click();
  await expectProper(page, puzzle);
}

test('a wrong region letter is found in its own cell, pasted or drawn', async ({ page }) => {
  const { puzzle } = generate({ game: 'suguru', size: 5, seed: 1 });
  // The region of a 5 loses another cell, so that the correct 5 is too high.
  const slipped = puzzle.regions.lastIndexOf(puzzle.regions[puzzle.givens.indexOf(5)]);
  const labels = puzzle.regions.map((region, index) => (index === slipped ? 'Z' : 'ABCDEFGHIJ'[region]));
  await openSolver(page);
  await paste(page, `${givensOf(puzzle)}\n${inRows(labels, 5)}`);
  await expectRepair(page, puzzle, slipped, 'Move');

  await button(page, 'Edit').click();
  await cell(page, slipped).focus();
  await press(page, 'Enter Enter');
  await button(page, 'Solve').click();
  await expectRepair(page, puzzle, slipped, 'Move');
});

test('a swapped 0 and 1 is found in its own cell, pasted or typed', async ({ page }) => {
  const { puzzle } = TAKUZU;
  const swappedAt = (index) => ({ ...puzzle, givens: puzzle.givens.with(index, 1 - puzzle.givens[index]) });
  const slipped = puzzle.givens.findIndex(
    (given, index) => given !== null && CORES.takuzu.countSolutions(swappedAt(index)).count > 1,
  );
  await openSolver(page);
  await paste(page, givensOf(swappedAt(slipped)));
  await expect(heading(page, 'Several solutions')).toBeVisible();
  await expect(button(page, `Make ${nameOf(slipped, 6)} a ${puzzle.givens[slipped]}.`)).toBeVisible();
  await expectRepair(page, puzzle, slipped, 'Make');

  await button(page, 'Edit').click();
  await cell(page, slipped).focus();
  await page.keyboard.type(String(1 - puzzle.givens[slipped]));
  await button(page, 'Solve').click();
  await expectRepair(page, puzzle, slipped, 'Make');
});

test('the site’s own solver and daily links are read, here and in the embed builder', async ({ page }) => {
  const { puzzle } = daily('suguru', '2025-12-29');
  const dailyLink = 'https://example.org/nl/suguru/daily/#d=2025-12-29';
  await openSolver(page);
  await paste(page, dailyLink);
  await expectProper(page, puzzle);
  await expect(page).toHaveURL(/step=0$/);
  const solverLink = page.url();
  await openSolver(page);
  await paste(page, solverLink);
  await expectProper(page, puzzle);

  await page.goto('/embed/');
  await settled(page);
  await page.getByLabel('Puzzle', { exact: true }).selectOption('code');
  const snippet = page.getByRole('textbox', { name: 'HTML' });
  const code = new RegExp(`code="${CORES.suguru.encode(puzzle)}"`);
  for (const link of [dailyLink, solverLink]) {
    await page.getByLabel('Code or link').fill(link.slice(0, -8));
    await expect(page.getByText('cut short or mistyped')).toBeVisible();
    await expect(button(page, 'Copy')).toBeDisabled();
    await page.getByLabel('Code or link').fill(link);
    await expect(snippet).toHaveValue(code);
  }
});

test('a refusal is in the reader’s language, and shows its line as text', async ({ page }) => {
  await openSolver(page, '/de/solver/');
  await button(page, 'Einfügen oder öffnen').click();
  await page.getByRole('textbox').fill('1 . . 0\n. 1 . .\n0 <b> . .\n. . 1 .');
  await button(page, 'Rätsel einlesen').click();
  await expect(page.getByText('„<b>“ ist kein Binairo-Feld.')).toBeVisible();
  await expect(page.getByText('Zeile 3 0 <b> . .')).toBeVisible();
  await expect(page.getByRole('dialog').locator('[lang=en]')).toHaveCount(0);
});

test('text pasted on the page and refused stands in the dialog once', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openSolver(page);
  await page.evaluate(() => navigator.clipboard.writeText('1..0\n.1.'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByText('This row has 3 cells, but the grid is 4 wide.')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue('1..0\n.1.');
});

test('text that is faulty or ambiguous is explained and kept, and a file is read', async ({ page }) => {
  await openSolver(page);
  await paste(page, '1..0\n.1..\n0..\n....');
  await expect(page.getByText('This row has 3 cells, but the grid is 4 wide.')).toBeVisible();
  await expect(page.getByText('Line 3 0..')).toBeVisible();
  await expectAxeClean(page);
  await page.reload();
  await settled(page);
  await button(page, 'Paste or open').click();
  await expect(page.getByRole('textbox')).toHaveValue('1..0\n.1..\n0..\n....');

  await page.getByRole('textbox').fill('1201\n0120\n2012\n1120');
  await button(page, 'Read the puzzle').click();
  await expect(button(page, 'Use reading 2')).toBeVisible();
  await expectAxeClean(page);
  await button(page, 'Use reading 2').click();
  await expect(page).toHaveURL(/#takuzu=4x4&givens=10-1-10-0-10110-&step=0/);

  await openSolver(page);
  await button(page, 'Paste or open').click();
  const buffer = Buffer.from(`\ufeff${CORES.suguru.format(SUGURU.puzzle, 'text')}`, 'utf16le');
  await page.locator('[type=file]').setInputFiles({ name: 'puzzle.txt', mimeType: 'text/plain', buffer });
  await expectProper(page, SUGURU.puzzle);
});

test('a puzzle beyond expert is solved step by step, shared, printed and saved', async ({
  page,
  context,
}) => {
  const [solution] = CORES.suguru.countSolutions(BEYOND).solutions;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openSolver(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), CORES.suguru.format(BEYOND, 'puzzlink'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(heading(page, /^One solution.*Master/)).toBeVisible();
  await expect(page.getByRole('img', { name: 'Difficulty: 7 of 7 stars' })).toBeVisible();

  // Next and Back go through the parts of a deep what-if before they leave its step.
  const steps = walkthrough(BEYOND);
  const deep = steps.findIndex(({ technique }) => technique === 'deep-what-if');
  await page.getByRole('slider').fill(String(deep + 1));
  for (const { text, chain } of steps[deep].parts) {
    await expect(page.locator('.explanation')).toContainText(text);
    await expect(page.locator('.pz-order')).toHaveCount(chain + 1);
    await button(page, 'Next').press('Enter');
  }
  await expect(page.getByText(`Step ${deep + 2} of`)).toBeVisible();
  await button(page, 'Back').click();
  await expect(page.locator('.explanation')).toContainText(steps[deep].parts.at(-1).text);
  await button(page, 'Back').click();
  await expect(page.locator('.explanation')).toContainText(steps[deep].parts.at(-2).text);

  await button(page, 'Solution').click();
  await button(page, 'Back').click();
  await expect(page.getByText(/^Step (\d+) of \1$/)).toBeVisible();
  await button(page, 'Next').click();
  await expect(cells(page)).toHaveText(solution.map(String));

  await button(page, 'Share').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    new URL(`/suguru/#p=${CORES.suguru.encode(BEYOND)}`, page.url()).href,
  );
  const pages = await pagesOf(await downloadBy(button(page, 'Download PDF')));
  expect(pages.map(({ boards }) => boards[0].cells)).toEqual([printed(BEYOND.givens), printed(solution)]);
  await page.getByText('More options').click();
  const svg = String((await downloadBy(button(page, 'Save SVG'))).bytes);
  expect(svg.match(/\d(?=<\/text>)/g)).toEqual(solution.map(String));
  const { bytes } = await downloadBy(button(page, 'Save PNG'));
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual([
    'PNG',
    4 * Number(/width="(\d+)"/.exec(svg)[1]),
  ]);
});

test('a broken link, a cancelled search and a failed worker each leave a way on', async ({
  page,
  context,
}) => {
  await openSolver(page, '/solver/#takuzu=6x6&givens=1--0');
  await expect(page.getByText('This link is cut short or mistyped')).toBeVisible();
  await cell(page, 0).click();
  // Left unanswered, the request holds the work up for as long as the test needs.
  await context.route('**/workers/**', () => {});
  await button(page, 'Solve').click();
  await button(page, 'Cancel').press('Enter');
  await expect(page.getByText('Cancelled.')).toBeVisible();

  await context.route('**/workers/**', (route) => route.abort());
  await button(page, 'Solve').click();
  await expect(page.getByText('The solver could not run.')).toBeVisible();
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await button(page, 'Solve').click();
  await expect(heading(page, 'Several solutions')).toBeVisible();
});

test('the tools and the steps fit 320 px in every language', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openSolver(page);
  await paste(page, CORES.suguru.encode(SUGURU.puzzle));
  await button(page, 'Next').click();
  const languages = await page.locator('footer a[hreflang]').all();
  expect(languages).toHaveLength(7);
  async function inEveryLanguage() {
    for (const link of languages.reverse()) {
      await link.dispatchEvent('click');
      await expect(link).toHaveAttribute('aria-current', 'true');
      await expectNoOverflow(page);
    }
  }
  await inEveryLanguage();
  await button(page, 'Edit').click();
  await inEveryLanguage();
});

test('keys go to the board after a list, a button and a verdict', async ({ page }) => {
  await openSolver(page);
  await page.keyboard.press('1');
  await page.getByLabel('Columns').focus();
  await page.getByLabel('Columns').selectOption('4');
  await page.keyboard.press('1');
  await expect(page).toHaveURL(/#takuzu=4x6&givens=1-{23}$/);
  await button(page, 'Clear').click();
  await page.keyboard.type('0 1');
  await expect(page).toHaveURL(/givens=0-1-{21}$/);
  await button(page, 'Solve').click();
  await expect(heading(page, 'Several solutions')).toBeFocused();
  await page.keyboard.press('0');
  await expect(page).toHaveURL(/givens=0-10-{20}$/);

  await page.setViewportSize({ width: 320, height: 300 });
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect(page.getByRole('grid')).not.toBeInViewport();
  await page.keyboard.press('1');
  await expect(cell(page, 4)).toHaveAccessibleName(/empty/);
});

test('a double click on Solve or Edit hits nothing that comes up beneath it', async ({ page, context }) => {
  await openSolver(page, `/solver/#p=${CORES.takuzu.encode(TAKUZU.puzzle)}`);
  await button(page, 'Edit').dblclick();
  await expect(cell(page, 0)).toBeFocused();
  await page.goto('about:blank');
  await context.route('**/workers/**', () => {});
  await openSolver(page, '/solver/#takuzu=2x2&givens=1---');
  await button(page, 'Solve').dblclick();
  await expect(button(page, 'Cancel')).toBeVisible();

  // Two taps that are too slow to count as a double tap must not cancel either.
  await button(page, 'Cancel').press('Enter');
  await button(page, 'Solve').evaluate((solve) => {
    for (const time of [0, 600]) {
      const tap = new MouseEvent('click', { bubbles: true, detail: 1 });
      solve.dispatchEvent(Object.defineProperty(tap, 'timeStamp', { value: time }));
    }
  });
  await expect(button(page, 'Cancel')).toBeVisible();
});

test.describe('a game’s position', () => {
  const { puzzle, solution } = SUGURU;
  const code = CORES.suguru.encode(puzzle);
  const [right, wrong, noted] = [...solution.keys()].filter((at) => !puzzle.givens[at] && solution[at] > 1);
  const grid = puzzle.givens.with(right, solution[right]);
  const sound = encodePosition(puzzle, { grid });
  const notes = grid.map((_, at) => (at === noted ? [1] : []));
  const faulty = encodePosition(puzzle, { grid: grid.with(wrong, 1), notes });

  test('is shown with its faults, corrected step by step, and kept in the address', async ({ page }) => {
    await openSolver(page, `/solver/#p=${code}&at=${faulty}`);
    await expect(page.getByText('One entry is wrong. One cell’s notes lack its true digit.')).toBeVisible();
    expect(await marked(page, '[data-mark=wrong]')).toEqual([wrong]);
    await expect(cell(page, noted)).toHaveAccessibleName(/note 1/);
    await expectAxeClean(page);
    await button(page, 'Next').click();
    await expect(heading(page, 'A mistake')).toBeVisible();
    await button(page, 'Next').click();
    await expect(page).toHaveURL(`/solver/#p=${code}&at=${faulty}&step=2`);
    await switchLanguage(page, 'Nederlands');
    await expect(page).toHaveURL(`/nl/solver/#p=${code}&at=${faulty}&step=2`);
    await page.reload();
    await expect(page.getByText(/^Stap 2 van/)).toBeVisible();
    await expect(cell(page, right)).toHaveText(String(solution[right]));
    await expect(cell(page, wrong)).toHaveText('');

    await page.getByRole('slider').press('Home');
    await expect(page).toHaveURL(/step=0$/);
    await page.getByRole('link', { name: 'Begin bij de gegevens' }).click();
    await expect(cell(page, right)).toHaveText('');
    await expect(page).toHaveURL(`/nl/solver/#p=${code}&step=0`);
    await page.goBack();
    await expect(heading(page, 'Jouw stand')).toBeVisible();
  });

  test('can be pasted, and is dropped when the puzzle is edited', async ({ page }) => {
    await openSolver(page);
    await paste(page, `https://example.org/suguru/#p=${code}&at=${sound}`);
    await expect(page.getByText('Nothing is wrong so far.')).toBeVisible();
    await button(page, 'Edit').click();
    await button(page, 'Clear').click();
    await expect(page).toHaveURL(/#suguru=5x5&givens=-{25}&borders=0{25}$/);
  });

  test('that is damaged says so, and its puzzle still opens', async ({ page }) => {
    await openSolver(page, `/solver/#p=${code}&at=${faulty.slice(0, -2)}`);
    await expect(page.getByText('The position in this link is cut short')).toBeVisible();
    await expectProper(page, puzzle);
    await page.goto(`/solver/#p=${code.slice(0, -2)}`);
    await expect(page.getByText('so its puzzle could not be opened')).toBeVisible();
  });
});

test('drawn regions get givens, which Undo takes back, or are marked where they fail', async ({ page }) => {
  const givens = () => new URLSearchParams(new URL(page.url()).hash.slice(1)).get('givens');
  await page.setViewportSize(PHONE.viewport);
  await openSolver(page);
  await paste(page, JSON.stringify({ ...SUGURU.puzzle, givens: SUGURU.puzzle.givens.map(() => null) }));
  await expect(page.getByText('These regions have no givens yet.')).toBeVisible();
  await button(page, 'New givens').click();
  await expect(page.getByText('Your puzzle is ready. Level: Medium.')).toBeVisible();
  await expect.poll(givens).toMatch(/\d/);
  const first = givens();
  await page.getByLabel('Level').selectOption('easy');
  await button(page, 'New givens').click();
  await expect.poll(givens).not.toBe(first);
  await expectNoOverflow(page);
  await expectAxeClean(page);
  await button(page, 'Undo').click();
  await expect.poll(givens).toBe(first);

  await page.goto(`/solver/#suguru=4x4&givens=${'-'.repeat(16)}&borders=3300010001000100`);
  await expect(cells(page)).toHaveCount(16);
  await page.getByText('More options').click();
  await button(page, 'Generator').click();
  await button(page, 'New givens').click();
  await expect(page.getByText('The marked regions (A1, B1) cannot all be filled')).toBeVisible();
});

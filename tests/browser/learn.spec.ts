import { readFileSync } from 'node:fs';
import { encodeExercise, storedExercises } from '@puzzles/practice';
import { variantsOf } from '../../packages/practice/src/diagram';
import { centreOf, CORES, nameOf } from './support/game';
import { expectAxeClean, expectNoOverflow, settled, switchLanguage } from './support/pages';
import { replaceSnapshot } from './support/snapshots';
import { expect, PHONE, test } from './support/test';

const cell = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name},`) });
const button = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true });
const remark = (page) => page.locator('.remark').first();

/** The puzzle and notes on the board, from the English accessible names alone. */
async function readBoard(page, game) {
  await expect(cell(page, 'A1')).toBeVisible();
  const labels = await page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
  const width = Math.sqrt(labels.length);
  const givens = labels.map((label) => {
    const content = label.split(', ')[1];
    return content === 'empty' ? null : ({ disc: 1, ring: 0 }[content] ?? Number(content));
  });
  const notes = labels.map((label) =>
    (/notes? (.*), region/.exec(label)?.[1].match(/\d/g) ?? []).map(Number),
  );
  const names = labels.map((label) => /region of (\S+)/.exec(label)?.[1]);
  const shape =
    game === 'suguru'
      ? { regions: names.map((name) => [...new Set(names)].indexOf(name)) }
      : { distinctLines: true };
  return { puzzle: { game, width, height: width, givens, ...shape }, position: { grid: givens, notes } };
}

/** One move of the last use of a technique, which is seldom the one that a hint would give. */
async function validMove(page, game, technique) {
  const { puzzle, position } = await readBoard(page, game);
  expect(CORES[game].nextStep(puzzle, position).technique).toBe(technique);
  const { place, eliminate } = CORES[game].findSteps(puzzle, position, technique).at(-1);
  const { cell: at, value } = place[0] ?? eliminate[0];
  return { name: nameOf(at, puzzle.width), value };
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first Takuzu is won by doing what it says, and a mistake is explained', async ({ page }) => {
    await page.goto('/learn/');
    await page.getByRole('link', { name: 'Start' }).first().tap();
    await expect(remark(page)).toContainText('Step 1 of 5');
    await cell(page, 'D4').tap();
    await expect(remark(page)).toContainText('Step 2 of 5');
    await cell(page, 'C4').tap();
    await expect(remark(page)).toContainText('three discs together in C3–C5');
    await expectAxeClean(page);
    await cell(page, 'C4').tap();
    await expect(remark(page)).toContainText('Each kind fills half');
    for (const name of ['C6', 'C6', 'F6', 'F6']) await cell(page, name).tap();
    await expect(remark(page)).toContainText('No two rows are the same');
    for (const name of ['B4', 'B5', 'B5']) await cell(page, name).tap();
    await expect(remark(page)).toContainText('Step 5 of 5');
    await button(page, 'Hint').tap();
    await expect(remark(page)).toContainText(/[A-F]\d must be/);
    const { puzzle } = await readBoard(page, 'takuzu');
    for (const [at, value] of CORES.takuzu.solve(puzzle).grid.entries())
      if (puzzle.givens[at] === null) await cell(page, nameOf(at, 6)).press(String(value));
    await expect(remark(page)).toContainText('Solved');
    await page.getByRole('link', { name: 'Practise the techniques' }).tap();
    await expect(page.getByRole('link', { name: 'Play again' })).toHaveCount(1);
  });

  test('candidates are struck with the keypad, and a rare technique is there at once', async ({
    page,
    context,
  }) => {
    await context.route('**/workers/**', () => {});
    await page.goto('/learn/suguru/hidden-triple/');
    for (const solved of [1, 2]) {
      const { name, value } = await validMove(page, 'suguru', 'hidden-triple');
      await cell(page, name).tap();
      await button(page, String(value)).tap();
      await expect(page.getByText(`Struck: ${value} in ${name}.`)).toBeVisible();
      await button(page, 'Check').tap();
      await expect(remark(page)).toContainText(new RegExp(`Right.*${name}`));
      await expect(page.getByText(`${solved} solved`)).toBeVisible();
      await expect(remark(page).getByRole('heading')).toBeInViewport();
      // Where Check was just tapped, this would be half of a double tap.
      await button(page, 'Next position').tap({ position: { x: 10, y: 10 } });
    }
  });

  test('the first Takuzu names no key, answers a move elsewhere, and a key goes to the dashed cell', async ({
    page,
  }) => {
    await page.goto('/learn/takuzu/');
    await cell(page, 'D4').tap();
    await expect(remark(page)).toContainText(/tap twice\.\s*$/);
    for (const name of ['A1', 'A1']) await cell(page, name).tap();
    await expect(remark(page)).toContainText('That is right too.');
    await page.keyboard.press('0');
    await expect(remark(page)).toContainText('Step 3 of 5');
  });
});

test('the first Suguru is won by keyboard', async ({ page }) => {
  await page.goto('/learn/suguru/');
  const { puzzle } = await readBoard(page, 'suguru');
  for (const [step, [name, digit]] of [
    ['E3', '1'],
    ['D5', '4'],
    ['B2', '5'],
    ['E2', '3'],
  ].entries()) {
    await expect(remark(page)).toContainText(`Step ${step + 1} of 5 · ${name}`);
    await expect(cell(page, name)).toHaveAttribute('data-mark', 'focus');
    await cell(page, name).press(digit);
  }
  const { position } = await readBoard(page, 'suguru');
  for (const [at, value] of CORES.suguru.solve(puzzle).grid.entries())
    if (position.grid[at] === null) await cell(page, nameOf(at, 5)).press(String(value));
  await expect(page.getByRole('link', { name: 'Play Suguru' })).toBeVisible();
});

test('a wrong move is explained, a shown answer does not count, and progress is kept', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/learn/takuzu/twin-lines/');
  const { name, value } = await validMove(page, 'takuzu', 'twin-lines');
  await cell(page, name).press(String(1 - value));
  await button(page, 'Check').click();
  await expect(remark(page)).toContainText(new RegExp(`Not quite.*${name}.*copy of`));
  await expectAxeClean(page);
  await button(page, 'Hint').click();
  await expect(remark(page)).toContainText('Compare');
  await button(page, 'Show the answer').click();
  await expect(page.locator('.pz-ghost')).toHaveCount(2);
  await button(page, 'Next position').click();
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);

  const next = await validMove(page, 'takuzu', 'twin-lines');
  await cell(page, next.name).press(String(next.value));
  await button(page, 'Check').click();
  await expect(remark(page)).toContainText('Right');
  await page.goto('/learn/');
  await expect(page.getByRole('listitem').filter({ hasText: 'Twin lines' })).toContainText('1 solved');
});

test('the lessons on signs are a group of their own, and a broken sign is explained', async ({ page }) => {
  await page.goto('/learn/');
  const group = page.locator('h3:text-is("Takuzu with signs") + ul').getByRole('link');
  await expect(group).toHaveText(['Sign', 'Equal pair', 'Patterns in a line']);
  await group.first().click();
  const { puzzle } = await readBoard(page, 'takuzu');
  const signs = await page
    .locator('.pz-sign')
    .evaluateAll((all) =>
      all.map(({ dataset }) => ({ cells: dataset.sign.split('-').map(Number), same: 'same' in dataset })),
    );
  const withSigns = { ...puzzle, distinctLines: false, signs };
  const step = CORES.takuzu.nextStep(withSigns, { grid: puzzle.givens });
  expect(step.technique).toBe('sign');
  const [{ cell: at, value }] = step.place;
  const target = cell(page, nameOf(at, puzzle.width));
  await target.press(String(1 - value));
  await expect(target).toHaveAccessibleName(/breaks a sign/);
  await button(page, 'Check').click();
  await expect(remark(page)).toContainText('Not quite');
  await target.press(String(value));
  await button(page, 'Check').click();
  await expect(remark(page)).toContainText('Right');
  await expect(page.locator('.pz-sign[data-mark=evidence]')).toHaveCount(1);
  await expect(page.getByRole('link', { name: 'Next technique: Equal pair' })).toBeVisible();
});

test('the worker finds positions that are not among the stored ones', async ({ page }) => {
  const stored = storedExercises('suguru', 'pointing')
    .flatMap(variantsOf)
    .map(({ puzzle }) => String(puzzle.givens));
  await page.goto('/learn/suguru/pointing/');
  const isStored = async () => stored.includes(String((await readBoard(page, 'suguru')).puzzle.givens));
  expect(await isStored()).toBe(true);
  await expect(async () => {
    for (const name of ['Hint', 'Show the answer', 'Next position']) await button(page, name).click();
    expect(await isStored()).toBe(false);
  }).toPass();
  await validMove(page, 'suguru', 'pointing');
});

test('a practice page downloads only its own stored exercises, and leaves the generators to its worker', async ({
  page,
}) => {
  const paths = new Set();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await page.goto('/learn/suguru/pointing/');
  await expect(cell(page, 'A1')).toBeVisible();
  const read = (path) => readFileSync(`apps/web/build${path}`, 'utf8');
  const scripts = (inWorker) =>
    [...paths]
      .filter((path) => /^\/_app\/.*\.js$/.test(path) && path.includes('/workers/') === inWorker)
      .map(read)
      .join('');
  const firstCode = (technique) => encodeExercise(storedExercises('suguru', technique)[0]).split(' ')[1];

  // This name is only in the module that calls Suguru's generator.
  await expect.poll(() => scripts(true).includes('emptyRegion')).toBe(true);
  expect(scripts(false).includes('emptyRegion')).toBe(false);
  const everything = read('/learn/suguru/pointing/index.html') + scripts(false) + scripts(true);
  expect(everything.includes(firstCode('pointing'))).toBe(true);
  expect(everything.includes(firstCode('naked-pair'))).toBe(false);
});

test('a failed worker is mentioned, and practice goes on', async ({ page, context }) => {
  await context.route('**/workers/**', (route) => route.abort());
  await page.goto('/learn/suguru/what-if/');
  await expect(page.getByText('come from a stored set')).toBeVisible();
  const { name, value } = await validMove(page, 'suguru', 'what-if');
  await cell(page, name).press(String(value));
  await button(page, 'Check').click();
  await expect(remark(page)).toContainText(`So ${name} must be ${value}.`);
});

test('another language keeps the position, and fits in 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/learn/suguru/touching-triple/');
  await button(page, 'Hint').click();
  const digits = await page.getByRole('grid').textContent();
  for (const [language, show] of [
    ['Português (Portugal)', 'Ver a resposta'],
    ['Nederlands', 'Toon het antwoord'],
  ]) {
    await switchLanguage(page, language);
    await expect(button(page, show)).toBeVisible();
    await expectNoOverflow(page);
  }
  await expect(page).toHaveURL('/nl/learn/suguru/touching-triple/');
  expect(await page.getByRole('grid').textContent()).toBe(digits);
});

test('keys do what the first Takuzu says, also after a click, and a reload keeps the step', async ({
  page,
}) => {
  await page.goto('/learn/takuzu/');
  await settled(page);
  await expect(remark(page)).toContainText('press 1');
  await page.keyboard.press('1');
  await expect(remark(page)).toContainText('Step 2 of 5');
  await button(page, 'Undo').click();
  await cell(page, 'D4').click();
  await button(page, 'Hint').click();
  await page.keyboard.press('0');
  await expect(remark(page)).toContainText('Step 3 of 5');

  await page.reload();
  await expect(remark(page)).toContainText('Step 3 of 5');
  await page.keyboard.type('00');
  await expect(remark(page)).toContainText('Step 4 of 5');
  await replaceSnapshot(page, (kept) => ({ ...kept, played: 99 }));
  await expect(remark(page)).toContainText('Step 1 of 5');
});

test('neither N nor Shift makes a note in a lesson or in practice', async ({ page }) => {
  await page.goto('/learn/suguru/');
  await cell(page, 'E3').press('n');
  await page.keyboard.press('1');
  await page.keyboard.press('Shift+Digit4');
  await expect(remark(page)).toContainText('Step 3 of 5');

  await page.goto('/learn/suguru/hidden-single/');
  const { name, value } = await validMove(page, 'suguru', 'hidden-single');
  await cell(page, name).press('n');
  await page.keyboard.press(`Shift+Digit${value}`);
  await expect(cell(page, name)).toHaveText(String(value));
});

test('a deep what-if is listed under Master, and is answered by filling a cell', async ({ page }) => {
  await page.goto('/learn/');
  await page.locator('#suguru h3:text-is("Master") + ul').getByRole('link', { name: 'Deep what if' }).click();
  await expect(page).toHaveURL('/learn/suguru/deep-what-if/');
  const { puzzle, position } = await readBoard(page, 'suguru');
  expect(CORES.suguru.nextStep(puzzle, position)).toBeNull();
  const steps = CORES.suguru.findSteps(puzzle, position, 'deep-what-if');
  const { cell: at, value } = steps.flatMap(({ place }) => place).at(-1);
  const name = nameOf(at, puzzle.width);
  await cell(page, name).press(String(value));
  await button(page, 'Check').click();
  const readOn = button(page, 'Read on');
  while ((await readOn.getAttribute('aria-disabled')) === 'false') await page.keyboard.press('h');
  await expect(remark(page)).toContainText(`So ${name} must be ${value}.`);
  await expect(page.getByText('1 solved')).toBeVisible();
});

test('a what-if is undone, kept over Back and a reload, and counted once', async ({ page }) => {
  await page.goto('/learn/takuzu/what-if/');
  const before = await readBoard(page, 'takuzu');
  const { name, value } = await validMove(page, 'takuzu', 'what-if');
  await cell(page, name).press(String(1 - value));
  const tried = await readBoard(page, 'takuzu');
  await page.getByRole('link', { name: 'How it works' }).click();
  await expect(page).toHaveURL('/takuzu/#what-if');
  await expect(page.locator('#what-if')).toBeInViewport();
  // The router writes the address once more in a timer, sooner than any person could press Back.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.goBack();
  await expect(button(page, 'Check')).toBeVisible();
  await expect.poll(() => readBoard(page, 'takuzu')).toEqual(tried);
  await button(page, 'Undo').click();
  expect(await readBoard(page, 'takuzu')).toEqual(before);

  await page.keyboard.press(String(value));
  const { x, y } = await centreOf(button(page, 'Check'));
  await page.mouse.dblclick(x, y);
  await expect(remark(page)).toContainText('Right');
  await page.reload();
  await expect(remark(page)).toContainText('Right');
  await expect(page.getByText('1 solved')).toBeVisible();
  await expect(page.getByText('does not count')).toBeHidden();
});

test('an answer that was corrected from its explanation says why it does not count', async ({ page }) => {
  await page.goto('/learn/takuzu/what-if/');
  const { puzzle, position } = await readBoard(page, 'takuzu');
  const [shortest] = CORES.takuzu
    .findSteps(puzzle, position, 'what-if')
    .sort((a, b) => a.chain.length - b.chain.length);
  const [{ cell: at, value }] = shortest.place;
  await cell(page, nameOf(at, puzzle.width)).press(String(1 - value));
  await button(page, 'Check').click();
  await expect(remark(page)).toContainText('Not quite');
  await page.reload();
  await expect(remark(page)).toContainText('Not quite');
  await cell(page, nameOf(at, puzzle.width)).press(String(value));
  await button(page, 'Check').click();
  await expect(remark(page)).toContainText('Right');
  await expect(page.getByText('does not count, because an earlier explanation')).toBeVisible();
  await expect(page.getByText('0 solved')).toBeAttached();
});

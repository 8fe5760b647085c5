import { readFileSync } from 'node:fs';
import { encodeExercise, storedExercises } from '@puzzles/practice';
import { variantsOf } from '../../packages/practice/src/diagram';
import { CORES, nameOf } from './support/game';
import { expectAxeClean, expectNoOverflow } from './support/pages';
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
  const names = labels.map((label) => /region (\S+)/.exec(label)?.[1]);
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
      await button(page, 'Next position').tap();
    }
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
    await page.getByRole('contentinfo').getByRole('link', { name: language }).click();
    await expect(button(page, show)).toBeVisible();
    await expectNoOverflow(page);
  }
  await expect(page).toHaveURL('/nl/learn/suguru/touching-triple/');
  expect(await page.getByRole('grid').textContent()).toBe(digits);
});

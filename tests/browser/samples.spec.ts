// The samples are links, files and records that the site really made. Never change one.
import { decode } from '@puzzles/games';
import links from '../../packages/play/samples/site-v1/links.json' with { type: 'json' };
import stored from '../../packages/play/samples/site-v1/storage.json' with { type: 'json' };
import { cell, open } from './support/game';
import { settled } from './support/pages';
import { expect, test } from './support/test';

const pathOf = (link) => link.replace('https://example.org', '');

test('the sample links open', async ({ page }) => {
  await open(page, pathOf(links.game));
  await expect(cell(page, 'C2')).toHaveAccessibleName('C2, empty, sign: differs from D2');
  await page.goto(pathOf(links.position));
  await expect(cell(page, 'A2')).toHaveAccessibleName(/^A2, ring/);

  const inSolver = (name) => page.getByRole('gridcell', { name: new RegExp(`^${name},`) });
  await page.goto(pathOf(links.solverPosition));
  await expect(page.getByText(/^Step 1 of/)).toBeVisible();
  await expect(inSolver('A2')).toHaveAccessibleName(/^A2, ring/);
  await page.goto(pathOf(links.solverDraft));
  await expect(page.getByRole('link', { name: 'Play this puzzle' })).toHaveAttribute(
    'href',
    /#p=T21rnotLNBtEYm6zOiQ04$/,
  );

  await page.clock.setFixedTime(new Date('2026-12-28T12:00'));
  await page.goto(pathOf(/src="(.*?)"/.exec(links.iframe)[1].replaceAll('&amp;', '&')));
  await expect
    .poll(() => page.locator('suguru-board').evaluate(({ puzzle }) => puzzle))
    .toEqual(decode('S1BnN3fg4i0vLb9XEMpK'));
});

test('the sample choices of an embed, the stored book and the book file open', async ({ page }) => {
  await page.addInitScript((sample) => {
    for (const area of ['localStorage', 'sessionStorage'])
      for (const [key, record] of Object.entries(sample[area])) window[area][key] ??= JSON.stringify(record);
  }, stored);
  await page.goto('/embed/');
  await expect(page.getByLabel('Name of your daily')).toHaveValue('Gazette');
  await expect(page.getByTitle('Preview')).toHaveAttribute(
    'src',
    /suguru\/\?daily&series=Gazette&width=4&height=5&stars=2/,
  );

  const title = page.getByLabel('Title', { exact: true }).first();
  const chapters = page.getByRole('heading', { name: 'Chapters 121 puzzles' });
  await page.goto('/print/#book');
  await expect(chapters).toBeVisible();
  await expect(title).toHaveValue('');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open book file' }).click();
  await (await choosing).setFiles('packages/play/samples/site-v1/book.json');
  await expect(title).toHaveValue('Winter\nevenings');
  await expect(chapters).toBeVisible();
});

test('the sample choices of a pack open with its puzzles', async ({ page }) => {
  await page.goto('/print/');
  await settled(page);
  // SvelteKit keeps a list for each entry in the history, in which only the page has a snapshot.
  await page.addInitScript((order) => {
    const swapped = (_, value) => (value?.seed ? order : value);
    sessionStorage['sveltekit:snapshot'] = JSON.stringify(
      JSON.parse(sessionStorage['sveltekit:snapshot'], swapped),
    );
  }, stored.snapshots['/print/']);
  await page.reload();
  await expect(page.getByRole('textbox')).toHaveValue('Weekend');
  await expect(page.getByText(/No\. \d+/)).toHaveText([/512336/, /194412/, /442552/]);
});

import { expect, test } from 'vitest';
import { Series } from './series';
import { work } from './work';

const recipe = { game: 'suguru', size: 5, level: 'easy', largerRegions: false, count: 50, seed: 'a' };

test('a recipe gives the same different puzzles, whatever was asked before', () => {
  const series = new Series();
  series.take({ ...recipe, seed: 'b' }, 3);
  series.take(recipe, 3);
  const puzzles = series.take(recipe, 50);
  expect(puzzles).toEqual(new Series().take(recipe, 50));
  expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBe(50);
});

test('the first page of a preview already knows how many follow', () => {
  expect(work.preview(recipe, { perPage: 6 }, 1)).toMatchObject({ page: 1, pages: 9 + 5, unprintable: null });
});

test('a puzzle whose QR code would be too dense is printed without one', async () => {
  const [puzzle] = new Series().take(recipe, 1);
  const file = await work.single(puzzle, { playUrl: `https://example.org/${'a'.repeat(2000)}` });
  expect(await file.text()).toBe(await (await work.single(puzzle, {})).text());
});

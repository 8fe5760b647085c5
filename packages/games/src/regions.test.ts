import { expect, test } from 'vitest';
import { daily, generate, LayoutError, series } from './index';
import * as lazy from './lazy';

const { width, height, regions } = generate({ game: 'suguru', width: 9, height: 7, seed: 1 }).puzzle;
const layout = { width, height, regions };

test('the lazy entry completes a layout as the main one does', async () => {
  const options = { game: 'suguru', ...layout, seed: 1 } as const;
  expect(generate(options).puzzle.regions).toEqual(regions);
  expect(await lazy.generate(options)).toEqual(generate(options));
  const own = { series: 'gazette', ...layout };
  expect(await lazy.daily('suguru', '2027-01-04', own)).toEqual(daily('suguru', '2027-01-04', own));
});

test('a series on a layout has no puzzle twice, and can be continued', () => {
  const options = { game: 'suguru', regions, width, level: 'easy', seed: 1 } as const;
  const made = [...series({ ...options, count: 4 })];
  expect(new Set(made.map(({ puzzle }) => puzzle.givens.join())).size).toBe(4);
  expect([...series({ ...options, from: 3, count: 2 })]).toEqual(made.slice(2));
});

test('a series on a layout that cannot be filled says so', () => {
  expect(() => [...series({ game: 'suguru', size: 4, regions: [...Array(16).keys()] })]).toThrow(LayoutError);
});

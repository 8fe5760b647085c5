import { risingSeries, series } from '@puzzles/games';
import { createPdf, previewPdf } from '@puzzles/print';
import { expect, test } from 'vitest';
import { work } from './work';

const options = { game: 'suguru', size: 5, level: 'easy', count: 50, seed: 'a' };
const contents = { ...options, toLevel: 'easy' };

test('a pack holds the series of its seed, whatever was asked for before', async () => {
  work.preview({ ...contents, seed: 'b' }, { perPage: 2 }, 1);
  work.preview(contents, { perPage: 2 }, 1);
  const five = { ...contents, count: 5 };
  const stages = [];
  const file = await work.pack(five, {}, (stage) => stages.push(stage));
  expect(new Uint8Array(await file.arrayBuffer())).toEqual(
    await createPdf([...series({ ...options, count: 5 })]),
  );
  // The preview has generated the first two already.
  expect(stages.filter(({ name }) => name === 'generating').map(({ done }) => done)).toEqual([3, 4, 5]);
  expect(stages.at(-1)).toEqual({ name: 'drawing', done: 5, total: 5 });
});

test('the first page of a preview is that of the whole pack', () => {
  const preview = work.preview(contents, { perPage: 6 }, 1);
  expect(preview).toMatchObject({ page: 1, pages: 9 + 5, unprintable: null });
  expect(preview.svg).toBe(previewPdf([...series(options)], { perPage: 6 }).svg);
});

test('a pack that rises by stars is that of the library, in its preview and after a change of count', async () => {
  const rising = { ...options, level: undefined, stars: 1, toStars: 3, count: 7 };
  expect(work.preview(rising, { perPage: 2 }, 2).svg).toBe(
    previewPdf([...risingSeries(rising)], { perPage: 2, page: 2 }).svg,
  );
  const shorter = { ...rising, count: 4 };
  const file = await work.pack(shorter, {}, () => {});
  expect(new Uint8Array(await file.arrayBuffer())).toEqual(await createPdf([...risingSeries(shorter)]));
});

test('the printed levels of a pack that rises by level never fall', () => {
  const rising = { ...contents, game: 'takuzu', size: 6, toLevel: 'hard', count: 30 };
  const levels = [1, 2, 3, 4, 5].flatMap((page) =>
    work.preview(rising, { perPage: 6 }, page).svg.match(/(?<=6×6 · )\w+/g),
  );
  expect(levels).toEqual(['Easy', 'Medium', 'Hard'].flatMap((level) => Array(10).fill(level)));
});

test('a puzzle whose QR code would be too dense is printed without one', async () => {
  const [{ puzzle }] = series(options);
  const file = await work.single(puzzle, { playUrl: `https://example.org/${'a'.repeat(2000)}` });
  expect(await file.text()).toBe(await (await work.single(puzzle, {})).text());
});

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

test('a rising pack is that of the library, in its preview and after a change of count', async () => {
  const rising = { ...contents, toLevel: 'hard', count: 7 };
  expect(work.preview(rising, { perPage: 2 }, 2).svg).toBe(
    previewPdf([...risingSeries(rising)], { perPage: 2, page: 2 }).svg,
  );
  const shorter = { ...rising, count: 4 };
  const file = await work.pack(shorter, {}, () => {});
  expect(new Uint8Array(await file.arrayBuffer())).toEqual(await createPdf([...risingSeries(shorter)]));
});

test('the first page of a pack that rises to Master has the easiest of all its puzzles', () => {
  const rising = { ...contents, size: 6, level: 'medium', toLevel: 'master', count: 12 };
  expect(work.preview(rising, { perPage: 4 }, 1).svg).toBe(
    previewPdf([...risingSeries(rising)], { perPage: 4 }).svg,
  );
});

test('a puzzle whose QR code would be too dense is printed without one', async () => {
  const [{ puzzle }] = series(options);
  const file = await work.single(puzzle, { playUrl: `https://example.org/${'a'.repeat(2000)}` });
  expect(await file.text()).toBe(await (await work.single(puzzle, {})).text());
});

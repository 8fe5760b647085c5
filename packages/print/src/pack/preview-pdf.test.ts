import { expect, test } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { createPdf } from './create-pdf';
import { previewPdf } from './preview-pdf';
import { readPdf } from '../testing/read-pdf';
import { suguruPack } from '../testing/samples';

const TEXT = /<text x="([\d.]+)" y="([\d.]+)".*? text-anchor="(\w+)".*?>(.*?)<\/text>/g;

test('every page has the words and digits of the PDF, in the same places', async () => {
  const pack = suguruPack(5);
  const options = { perPage: 4, locale: 'de', title: 'Für Zoë', playUrl: 'https://example.org/' };
  const printed = await readPdf(await createPdf(pack, options));
  expect(printed).toHaveLength(3);
  printed.forEach(({ texts }, index) => {
    const { svg, ...place } = previewPdf(pack, { ...options, page: index + 1 });
    expect(place).toEqual({ page: index + 1, pages: 3 });
    const shown = [...svg.matchAll(TEXT)];
    expect(shown.map((match) => match[4])).toEqual(texts.map(({ text }) => text));
    shown.forEach(([, x, y, anchor], at) => {
      const { left, right, bottom } = texts[at];
      expect(Number(x)).toBeCloseTo({ start: left, middle: (left + right) / 2, end: right }[anchor], 0);
      expect(Number(y)).toBeCloseTo(bottom, 1);
    });
  });
});

test('a page past the end is the last', () => {
  expect(previewPdf(suguruPack(2), { page: 9 })).toMatchObject({ page: 3, pages: 3 });
});

test('only the puzzles on the page are proved', () => {
  const [{ puzzle }] = suguruPack(1);
  const pack = [puzzle, { ...puzzle, givens: puzzle.givens.map(() => null) }];
  expect(previewPdf(pack).page).toBe(1);
  expect(() => previewPdf(pack, { page: 2 })).toThrow(refusedAs('NOT_UNIQUE', 'Puzzle 2'));
});

test.each([
  [{ page: 0 }, 'page'],
  [{ signal: AbortSignal.abort() }, '"signal"'],
  [{ title: '数' }, 'U+6570'],
])('bad options, case %#', (options, cause) => {
  expect(() => previewPdf(suguruPack(1), options)).toThrow(refusedAs('BAD_OPTION', cause));
});

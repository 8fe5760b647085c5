import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { toSvg } from './svg';
import { EXTRA_DISC } from './testing/samples';

// 1 . | .
// . . | 2
const suguru = {
  game: 'suguru',
  width: 3,
  height: 2,
  regions: [0, 0, 1, 0, 0, 1],
  givens: [1, null, null, null, null, 2],
};
const takuzu = { game: 'takuzu', width: 2, height: 2, givens: [1, null, null, 0], distinctLines: true };

function elements(svg, name) {
  return [...svg.matchAll(new RegExp(`<${name} ([^>]*)>([^<]*)`, 'g'))].map(([, attributes, content]) => ({
    ...Object.fromEntries(
      [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]),
    ),
    content,
  }));
}
const cellAt = (x, y, width) => Math.floor((y - 6) / 40) * width + Math.floor((x - 6) / 40);

test('a Suguru has its digits in their cells and a heavy line between its regions', () => {
  const svg = toSvg(suguru);
  expect(elements(svg, 'text').map(({ x, y, content }) => [cellAt(x, y, 3), content])).toEqual([
    [0, '1'],
    [5, '2'],
  ]);
  const [thin, heavy] = elements(svg, 'path');
  expect(heavy.d).toBe('M86 6L86 86M6 6L126 6M126 6L126 86M6 86L126 86M6 6L6 86');
  expect(heavy['stroke-width'] / thin['stroke-width']).toBeGreaterThan(3);
  expect(svg).toContain('<title>Suguru 3×2</title>');
});

test('a Takuzu has filled discs and open rings', () => {
  const circles = elements(toSvg({ puzzle: takuzu }), 'circle');
  expect(circles.map(({ cx, cy, fill }) => [cellAt(cx, cy, 2), fill])).toEqual([
    [0, '#000000'],
    [3, '#ffffff'],
  ]);
});

test('a sign is drawn in a gap of its border, and told to a screen reader', () => {
  const svg = toSvg({
    ...takuzu,
    signs: [
      { cells: [0, 1], same: true },
      { cells: [1, 3], same: false },
    ],
  });
  const [, thin, , signs] = elements(svg, 'path');
  expect(thin.d).toBe('M6 46L46 46M46 46L46 86M46 17.5L46 6M46 34.5L46 46M57.5 46L46 46M74.5 46L86 46');
  expect(signs.d.match(/M/g)).toHaveLength(4);
  expect(svg).toContain('<title>Takuzu with signs 2×2</title>\n<desc>A1 = B1; B1 × B2</desc>');
});

test('only a picture with more rules has a description', () => {
  expect(toSvg(EXTRA_DISC, { symbols: 'digits' })).toContain('<desc>One more 1 than 0 in each line</desc>');
  expect(toSvg({ ...takuzu, signs: [] })).toBe(toSvg(takuzu));
  expect(toSvg(takuzu)).not.toContain('<desc');
});

test('entries are lighter than givens, which a grid may leave out', () => {
  const texts = elements(toSvg(suguru, { grid: [null, 3, null, null, null, 2] }), 'text');
  expect(texts.map((text) => `${text.content}:${text['font-weight']}`)).toEqual(['1:600', '3:400', '2:600']);
});

describe('a title', () => {
  test('stays text', () => {
    const svg = toSvg(suguru, { title: '<b>"A" & B</b>' });
    expect(svg).toContain('<title>&#60;b&#62;&#34;A&#34; &#38; B&#60;/b&#62;</title>');
    expect(svg).not.toContain('<b>');
  });

  test('in any script is broken into lines above the board', () => {
    const title = '数字のパズル'.repeat(5);
    const svg = toSvg(takuzu, { title });
    const lines = elements(svg, 'text');
    expect(lines.map(({ content }) => content).join('')).toBe(title);
    for (const line of lines) expect(line.content.length * line['font-size']).toBeLessThanOrEqual(80);
    expect(Number(lines.at(-1).y)).toBeLessThan(elements(svg, 'circle')[0].cy - 20);
  });
});

test.each([
  [{ grid: [1] }, 'BAD_PUZZLE', '6 cells'],
  [{ grid: null }, 'BAD_PUZZLE', 'null'],
  [{ grid: [1, 9, null, null, null, 2] }, 'BAD_PUZZLE', 'B1'],
  [{ grid: [2, null, null, null, null, 2] }, 'BAD_PUZZLE', 'its given is 1'],
  [{ title: 'a\u0000' }, 'BAD_OPTION', 'U+0000'],
  [{ title: 'a\ud800' }, 'BAD_OPTION', 'U+D800'],
  [{ size: 3 }, 'BAD_OPTION', '"size"'],
])('refusal %#', (options, code, cause) => {
  expect(() => toSvg(suguru, options)).toThrow(refusedAs(code, cause));
});

import { hint } from '@puzzles/hints';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { toSvg } from './svg';
import { EXTRA_DISC, suguruPack, takuzuPack } from './testing/samples';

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

test('the name and the description are in the language asked for', () => {
  expect(toSvg(EXTRA_DISC, { symbols: 'digits', locale: 'de-AT' })).toMatch(
    /<title>Binairo \d+×\d+<\/title>\n<desc>Je Reihe einmal mehr 1 als 0<\/desc>/,
  );
  expect(() => toSvg(takuzu, { locale: 'ja' })).toThrow('locale');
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

describe('artwork', () => {
  test('with outlines names no font, and keeps its title as a name alone', () => {
    const svg = toSvg(suguru, { outlines: true, coordinates: true, title: 'Monday' });
    expect(svg).not.toMatch(/<text|font/);
    expect(svg).toContain('<title>Monday</title>');
    expect(elements(svg, 'path').filter(({ fill }) => fill === '#000000')).toHaveLength(2 + 3 + 2);
  });

  test('has outlines for the names of the widest board', () => {
    const wide = { ...takuzu, width: 28, height: 10, givens: Array(280).fill(null) };
    expect(elements(toSvg(wide, { outlines: true, coordinates: true }), 'path')).toHaveLength(2 + 28 + 10);
  });

  test('cropped is the board and half of its frame on each side', () => {
    const [svg] = elements(toSvg(suguru, { cropped: true, title: 'Monday' }), 'svg');
    expect(svg).toMatchObject({ width: '122.4', height: '82.4', viewBox: '0 0 122.4 82.4' });
  });

  test.each([
    [{ widthMm: 50.8, cropped: true }, '50.8mm', '0 0 144 96.33'],
    [{}, '130pt', '0 0 130 90'],
  ])('with %j has a unit of one point', (options, width, viewBox) => {
    const svg = toSvg(suguru, { ...options, lineWeight: 0.3, borderWeight: 1 });
    expect(elements(svg, 'svg')[0]).toMatchObject({ width, viewBox });
    expect(elements(svg, 'path').map((path) => path['stroke-width'])).toEqual(['0.3', '1']);
  });

  test('keeps borders heavier than lines that are made heavy', () => {
    const paths = elements(toSvg(suguru, { lineWeight: 2 }), 'path');
    expect(paths.map((path) => path['stroke-width'])).toEqual(['2', '4.8']);
  });

  test('takes a hint only for its own board', () => {
    const [{ puzzle }] = suguruPack(1);
    const found = hint(puzzle, { grid: puzzle.givens });
    expect(elements(toSvg(puzzle, { hint: found }), 'text')).toHaveLength(
      elements(toSvg(puzzle), 'text').length + 1,
    );
    expect(() => toSvg(takuzuPack(1)[0], { hint: found })).toThrow(refusedAs('BAD_OPTION', 'not a takuzu'));
    for (const [name, wrong] of Object.entries({
      area: [25],
      evidence: undefined,
      place: [{ cell: found.focus[0], value: '<b>' }],
      chain: [null],
      signs: [{ cells: [0, 1], same: true }],
    })) {
      expect(() => toSvg(puzzle, { hint: { ...found, [name]: wrong } })).toThrow(
        refusedAs('BAD_OPTION', `hint.${name}`),
      );
    }
  });
});

test.each([
  [{ widthMm: 9 }, 'BAD_OPTION', 'widthMm must be a number of millimetres from 10 to 1000'],
  [{ widthMm: '45' }, 'BAD_OPTION', 'widthMm'],
  [{ lineWeight: NaN }, 'BAD_OPTION', 'lineWeight'],
  [{ borderWeight: 0 }, 'BAD_OPTION', 'borderWeight'],
  [{ lineWeight: 2, borderWeight: 1 }, 'BAD_OPTION', 'at least lineWeight'],
  [{ widthMm: 10, borderWeight: 4 }, 'BAD_OPTION', 'borderWeight of 4 is too heavy'],
  [{ widthMm: 10, lineWeight: 10 }, 'BAD_OPTION', 'widthMm must be at least'],
  [{ outlines: 'yes' }, 'BAD_OPTION', 'outlines'],
  [{ hint: true }, 'BAD_OPTION', 'hint'],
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

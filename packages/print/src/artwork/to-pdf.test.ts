import fontkit from '@cantoo/fontkit';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { INTER } from '../pdf/inter';
import { toSvg } from '../svg';
import { readPdf } from '../testing/read-pdf';
import { suguruPack, takuzuPack } from '../testing/samples';
import { toPdf } from './to-pdf';

const MM = 72 / 25.4;
const [{ puzzle, solution }] = suguruPack(1, { width: 9, height: 11 });

const pageOf = async (...parameters) => (await readPdf(await toPdf(...parameters)))[0];
const strokesOn = ({ paths }) => paths.filter(({ paint }) => paint === 'stroke');
const outlinesOn = ({ paths }) =>
  paths.filter(({ paint, colour }) => paint === 'fill' && colour === '#000000');

test('the page is as wide as asked, ends at the frame and has the weights asked for', async () => {
  const page = await pageOf(puzzle, { widthMm: 45, lineWeight: 0.4, borderWeight: 1.5, blackLines: true });
  const [lines, frame] = strokesOn(page);
  expect(page.width / MM).toBeCloseTo(45, 2);
  expect(lines).toMatchObject({ thickness: 0.4, colour: '#000000' });
  expect(frame.thickness).toBe(1.5);
  for (const gap of [frame.left, frame.top, page.width - frame.right, page.height - frame.bottom]) {
    expect(gap).toBeCloseTo(0.75, 1);
  }
});

test('each digit of a solution is the outline of its glyph, in the middle of its cell', async () => {
  const page = await pageOf(puzzle, { widthMm: 100, grid: solution });
  const frame = strokesOn(page)[1];
  const side = (frame.right - frame.left) / 9;
  const [regular, semibold] = [INTER.regular, INTER.semibold].map((font) =>
    fontkit.create(Buffer.from(font, 'base64')),
  );
  expect(page.texts).toEqual([]);
  expect(outlinesOn(page)).toHaveLength(99);
  outlinesOn(page).forEach((outline, cell) => {
    const font = puzzle.givens[cell] === null ? regular : semibold;
    const { bbox, advanceWidth } = font.glyphForCodePoint(48 + solution[cell]);
    const scale = (side * 0.58) / font.unitsPerEm;
    const origin = frame.left + ((cell % 9) + 0.5) * side - (advanceWidth * scale) / 2;
    expect(outline.left).toBeCloseTo(origin + bbox.minX * scale, 1);
    expect(outline.right).toBeCloseTo(origin + bbox.maxX * scale, 1);
    expect(((outline.top + outline.bottom) / 2 - frame.top) / side).toBeCloseTo(
      Math.floor(cell / 9) + 0.5,
      1,
    );
  });
});

test('the file has no font, only greys, and every box at its edge', async () => {
  const file = Buffer.from(await toPdf(puzzle, { widthMm: 45, grid: solution, title: '数独' })).toString(
    'latin1',
  );
  const content = inflateSync(Buffer.from(/stream\n(.*)\nendstream/s.exec(file)[1], 'latin1')).toString();
  expect(new Set(content.match(/[a-z]+/gi))).toEqual(new Set('g G re f w J m l c h S'.split(' ')));
  expect(file).not.toMatch(/FontFile|BaseFont/);
  const boxes = [...file.matchAll(/\/(?:Media|Crop|Bleed|Trim|Art)Box (\[.*?\])/g)].map(([, box]) => box);
  expect(boxes).toEqual(Array(5).fill('[ 0 0 127.56 155.6 ]'));
});

test('coordinates reach the edge of the page, and stay on it', async () => {
  const [tall] = takuzuPack(1, { width: 6, height: 10 });
  const page = await pageOf(tall, { widthMm: 45, coordinates: true });
  const names = outlinesOn(page);
  expect(names).toHaveLength(16);
  expect(Math.min(...names.map(({ top }) => top))).toBeCloseTo(0, 1);
  expect(Math.min(...names.map(({ left }) => left))).toBeGreaterThan(0);
  expect(Math.min(...names.map(({ left }) => left))).toBeLessThan(2);
});

test('a small solution keeps lines that a press can print, and borders that stand out', async () => {
  const [lines, borders] = strokesOn(await pageOf(puzzle, { widthMm: 12, grid: solution }));
  expect([lines.thickness, borders.thickness]).toEqual([0.25, 0.6]);
});

test('it is the picture of toSvg', async () => {
  const options = { widthMm: 60, coordinates: true, cropped: true, outlines: true };
  const { width, height, paths } = await pageOf(puzzle, options);
  const svg = toSvg(puzzle, options);
  expect(svg).toContain(`viewBox="0 0 ${width} ${height}"`);
  expect(svg.match(/<(path|rect)/g)).toHaveLength(paths.length);
});

test.each(['cropped', 'outlines'])('%s cannot be turned off', async (name) => {
  await expect(toPdf(puzzle, { [name]: false })).rejects.toThrow(refusedAs('BAD_OPTION', name));
});

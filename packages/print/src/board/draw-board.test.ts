import { applyHint, walkthrough } from '@puzzles/hints';
import { expect, test } from 'vitest';
import { boardMargins, drawBoard } from './draw-board';
import { PdfWriter } from '../pdf/writer';
import { readPdf } from '../testing/read-pdf';
import { suguruPack, takuzuPack, withSigns } from '../testing/samples';

const [{ puzzle: suguru }] = suguruPack(1, { size: 6, level: 'expert' });
const takuzu = withSigns(takuzuPack(1)[0]);
const PLACE = { x: 30, y: 30, side: 30 };

/** The first hint for which `wanted` holds, and the grid that it was found for. */
function firstHint(puzzle, wanted) {
  let position = { grid: puzzle.givens };
  for (const hint of walkthrough(puzzle)) {
    if (wanted(hint)) return { puzzle, hint, grid: position.grid };
    position = applyHint(puzzle, position, hint);
  }
  throw new Error('The puzzle has no such hint.');
}

const HINTS = {
  placing: firstHint(suguru, ({ place, evidence }) => place.length > 0 && evidence.length > 0),
  striking: firstHint(suguru, ({ eliminate, suppose }) => eliminate.length > 0 && !suppose),
  supposing: firstHint(suguru, ({ chain }) => chain.length > 0),
  signs: firstHint(takuzu, ({ signs }) => signs),
};

async function printed({ puzzle, grid, hint }, look = {}, place = PLACE) {
  const writer = await PdfWriter.open({ title: '', locale: 'en' });
  const shapes = drawBoard(puzzle, grid, place, { symbols: 'shapes', hint, ...look });
  writer.addPage({ width: 300, height: 300, shapes, links: [], cards: 1 });
  return (await readPdf(await writer.save()))[0];
}

const cellAt = ([x, y]) => Math.floor((y - 30) / 30) * 6 + Math.floor((x - 30) / 30);
const sorted = (items) => [...new Set(items)].sort();
const cellsUnder = ({ corners }) => sorted(corners.map(cellAt));
const textIn = ({ texts }, cell) =>
  texts
    .filter(({ left, bottom }) => cellAt([left, bottom]) === cell)
    .map(({ text }) => text)
    .join('');

test('a hint tints its area, marks its evidence and focus, and shows its value', async () => {
  const { area, evidence, focus, place } = HINTS.placing.hint;
  const page = await printed(HINTS.placing);
  const [tint, , , corners, box] = page.paths;
  const middles = tint.corners.filter((_, index) => index % 4 === 0).map(([x, y]) => [x + 15, y - 15]);
  expect(sorted(middles.map(cellAt))).toEqual(sorted(area));
  expect(cellsUnder(corners)).toEqual(sorted(evidence));
  expect(cellsUnder(box)).toEqual(sorted(focus));
  expect(textIn(page, place[0].cell)).toBe(String(place[0].value));
});

test('a candidate that goes is shown and struck', async () => {
  const { eliminate } = HINTS.striking.hint;
  const page = await printed(HINTS.striking);
  for (const { cell, value } of eliminate) expect(textIn(page, cell)).toContain(String(value));
  expect(page.paths.slice(-eliminate.length).flatMap(cellsUnder).sort()).toEqual(
    eliminate.map(({ cell }) => cell).sort(),
  );
});

test('a what-if numbers its chain and hatches its dead end', async () => {
  const { suppose, chain, deadEnd } = HINTS.supposing.hint;
  const page = await printed(HINTS.supposing);
  expect([suppose, ...chain].map(({ cell }) => textIn(page, cell))).toEqual(
    [suppose, ...chain].map(({ value }, order) => `${order || '?'}${value}`),
  );
  expect(cellsUnder(page.paths[0])).toEqual(sorted(deadEnd));
});

test('under a hint the only tint is its area, and its signs are ringed', async () => {
  const { hint } = HINTS.signs;
  const { paths } = await printed(HINTS.signs);
  const tints = paths.filter(({ paint }) => paint === 'fill');
  expect(tints.flatMap(({ corners }) => corners)).toHaveLength(4 * hint.area.length);
  const onBorder = (from, to) => Math.round((from + to) / 2) % 30 === 0;
  const rings = paths.filter(
    ({ paint, left, right, top, bottom }) =>
      paint === 'both' && (onBorder(left, right) || onBorder(top, bottom)),
  );
  expect(rings).toHaveLength(hint.signs.length);
});

test.each(Object.keys(HINTS))('in small cells the floors hold for every mark of %s', async (name) => {
  const floors = { thinnest: 0.75, smallestType: 7 };
  const { paths, texts } = await printed(HINTS[name], floors, { ...PLACE, side: 10.3 });
  const weights = paths.filter(({ paint }) => paint !== 'fill').map(({ thickness }) => thickness);
  expect(Math.min(...weights)).toBe(0.75);
  expect(Math.max(...weights)).toBe(1.8);
  expect(texts.filter(({ size }) => size < 7)).toEqual([]);
});

test('coordinates name the columns and rows, within the margins that are said', async () => {
  const look = { coordinates: { size: 9 } };
  const { texts } = await printed({ puzzle: takuzu, grid: takuzu.givens }, look);
  const { left, top } = boardMargins(takuzu, 30, look);
  expect(texts.map(({ text }) => text).join('')).toBe('ABCDEF123456');
  expect(Math.min(...texts.map((text) => text.left))).toBeCloseTo(30 - left, 0);
  expect(Math.min(...texts.map((text) => text.top))).toBeCloseTo(30 - top, 0);
});

test('with blackLines nothing is grey, and entered pieces are smaller than given ones', () => {
  const look = { symbols: 'shapes', blackLines: true };
  const [{ puzzle, solution }] = takuzuPack(1);
  const solved = drawBoard(puzzle, solution, PLACE, look);
  const { hint, grid } = HINTS.supposing;
  const painted = [
    ...solved,
    ...drawBoard(puzzle, puzzle.givens, PLACE, look),
    ...drawBoard(suguru, grid, PLACE, { ...look, hint }),
  ].filter(({ boxes }) => boxes?.length !== 0);
  expect(new Set(painted.map(({ grey }) => grey))).toEqual(new Set([0, 1]));
  const radii = solved.filter(({ kind }) => kind === 'circle').map(({ radius }) => radius);
  expect(radii.map((radius) => radius === Math.max(...radii))).toEqual(
    puzzle.givens.map((given) => given !== null),
  );
});

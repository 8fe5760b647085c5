import { decode } from '@puzzles/games';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { createPdf } from './create-pdf';
import { readPdf } from '../testing/read-pdf';
import { suguruPack, takuzuPack } from '../testing/samples';

const PIXELS_A_POINT = 300 / 72;

/** Paints the black rectangles at a link as a printer would, and scans them. */
function scan(page, link) {
  const { corners } = page.paths.find(({ left, top }) => Math.hypot(left - link.left, top - link.top) < 0.1);
  const pixel = (points) => Math.round((points + 6) * PIXELS_A_POINT);
  const side = pixel(link.right - link.left + 6);
  const image = new Uint8ClampedArray(side * side * 4).fill(255);
  for (let at = 0; at < corners.length; at += 4) {
    const [[left, bottom], , [right, top]] = corners
      .slice(at, at + 4)
      .map(([x, y]) => [pixel(x - link.left), pixel(y - link.top)]);
    for (let row = top; row < bottom; row++) image.fill(0, (row * side + left) * 4, (row * side + right) * 4);
  }
  return jsQR(image, side, side)?.data;
}

test('the QR code and link of a 15×15 at 6 to a page open that puzzle', async () => {
  const pack = suguruPack(2, { size: 15, largerRegions: true });
  const [page, solutions] = await readPdf(
    await createPdf(pack, { perPage: 6, playUrl: 'https://example.org/games' }),
  );
  pack.forEach(({ puzzle }, index) => {
    const link = page.links[index];
    expect(scan(page, link)).toBe(link.url);
    const [address, code] = link.url.split('#p=');
    expect(address).toBe('https://example.org/games/suguru/');
    expect(decode(code)).toEqual(puzzle);
  });
  expect(solutions.links).toEqual([]);
});

test('an address with brackets and accents survives', async () => {
  const [page] = await readPdf(await createPdf(takuzuPack(1), { playUrl: 'https://example.org/é)/' }));
  expect(page.links[0].url).toMatch(/^https:\/\/example\.org\/%C3%A9\)\/takuzu\/#p=T/);
  expect(scan(page, page.links[0])).toBe(page.links[0].url);
});

test('a code too dense for its place is refused, with advice', async () => {
  const print = (length, perPage) =>
    createPdf(takuzuPack(1), { perPage, playUrl: `https://example.org/${'a'.repeat(length)}` });
  await expect(print(1000, 6)).rejects.toThrow(refusedAs('TOO_LARGE', 'fewer puzzles on a page'));
  await expect(print(1000, 1)).resolves.toBeInstanceOf(Uint8Array);
  await expect(print(5000, 1)).rejects.toThrow(refusedAs('TOO_LARGE', 'puzzle 1'));
});

// It stands here because no package may import both `print` and `scan`.
import { generate } from '@puzzles/games';
import { createBook, createPdf, previewBook, toPdf, toSvg } from '@puzzles/print';
import { scan } from '@puzzles/scan';
import { describe, expect, it } from 'vitest';
import { renderPdf } from '../../../packages/print/src/testing/read-pdf';
import { openPicture } from '../../../packages/scan/src/testing/shot';

const plain = generate({ game: 'takuzu', size: 8, seed: 1 }).puzzle;
const signed = generate({ game: 'takuzu', size: 6, signs: true, seed: 1 }).puzzle;
const suguru = generate({ game: 'suguru', width: 7, height: 9, largerRegions: true, seed: 1 }).puzzle;

const scanPage = async (pdf: Uint8Array, page: number, width: number) =>
  scan(await openPicture(await renderPdf(pdf, page, width)));

describe('our own boards read back', () => {
  it('from an SVG, with digits and coordinates', async () => {
    const svg = toSvg(plain, { symbols: 'digits', coordinates: true, outlines: true });
    expect(scan(await openPicture(Buffer.from(svg)))).toMatchObject({ puzzle: plain, doubts: [] });
  });

  it('from artwork as a PDF, which is cropped to the frame', async () => {
    expect(await scanPage(await toPdf(suguru), 1, 300)).toMatchObject({ puzzle: suguru, doubts: [] });
  });

  it('from a page of a pack, with letters, signs and a QR code', async () => {
    const pdf = await createPdf([signed], {
      perPage: 1,
      symbols: 'letters',
      playUrl: 'https://example.org/',
    });
    expect(await scanPage(pdf, 1, 500)).toMatchObject({ puzzle: signed, doubts: [] });
  });

  it('from a page of several, as one of them', async () => {
    const puzzles = [1, 2, 3, 4].map((seed) => generate({ game: 'suguru', size: 6, seed }).puzzle);
    const pdf = await createPdf(puzzles, { perPage: 4 });
    expect(puzzles).toContainEqual((await scanPage(pdf, 1, 600)).puzzle);
  });

  it('from a page of a book', async () => {
    const book = { title: 'Puzzles', chapters: [{ puzzles: [plain], perPage: 1 as const }] };
    const { sections } = await previewBook(book);
    // A chapter opens with a page for its title.
    const [{ page }] = sections.filter(({ kind }) => kind === 'chapter');
    expect(await scanPage(await createBook(book), page + 1, 450)).toMatchObject({
      puzzle: plain,
      doubts: [],
    });
  });
});

import { PuzzleError } from '@puzzles/grid';
import { readArtwork, type SvgOptions } from './options';
import { drawArtwork } from './draw-artwork';
import type { Printable } from '../games';
import { GREY, type Shape } from '../shape';

/**
 * Draws the picture of `toSvg` as a PDF of one page, to place in a layout. It is always cropped and has outlines,
 * so it holds no font. Without `widthMm` a cell is 40 points. The same arguments give the same bytes.
 *
 * @throws PuzzleError as `toSvg` does, and `BAD_OPTION` if `cropped` or `outlines` is `false`.
 */
export async function toPdf(puzzle: Printable, options: SvgOptions = {}): Promise<Uint8Array> {
  const settings = readArtwork(puzzle, options);
  for (const name of ['cropped', 'outlines'] as const) {
    if (options[name] === false) throw new PuzzleError('BAD_OPTION', `${name} cannot be false for a PDF.`);
  }
  const { shapes, width, height, name } = drawArtwork({ ...settings, cropped: true, outlines: true });
  // The PDF library is large, and those who only draw SVG never load it.
  const { PdfWriter } = await import('../pdf/writer');
  const writer = await PdfWriter.open({ title: name, locale: settings.locale, fonts: [], prepress: true });
  // As in SVG, the cells stay white on a tinted page.
  const paper: Shape = { kind: 'boxes', boxes: [{ x: 0, y: 0, width, height }], grey: GREY.paper };
  writer.addPage({ width, height, shapes: [paper, ...shapes], links: [], cards: 1 });
  return writer.save();
}

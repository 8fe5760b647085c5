import { PuzzleError } from '@puzzles/grid';
import { readArtwork, type SvgOptions } from './artwork/options';
import { drawPicture } from './artwork/picture';
import type { Printable } from './games';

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
  const picture = drawPicture({ ...settings, cropped: true, outlines: true });
  // The PDF library is large, and those who only draw SVG never load it.
  const { writePicture } = await import('./artwork/pdf-file');
  return writePicture(picture);
}

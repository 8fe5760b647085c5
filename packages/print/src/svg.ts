import { readArtwork, type ArtworkSettings, type SvgOptions } from './artwork/options';
import { drawArtwork, type Artwork } from './artwork/draw-artwork';
import type { Printable } from './games';
import { svgDocument } from './svg-markup';

export type { SvgOptions };

/** Programs disagree on the size of a pixel, so a picture with any measure on paper states its size in real units. */
function printedSize(
  { width, height }: Artwork,
  { widthMm, lineWeight, borderWeight }: ArtworkSettings,
): { width: string; height: string } | undefined {
  const millimetres = (length: number): string => `${Number(length.toFixed(3))}mm`;
  if (widthMm) return { width: millimetres(widthMm), height: millimetres((widthMm * height) / width) };
  return lineWeight || borderWeight ? { width: `${width}pt`, height: `${height}pt` } : undefined;
}

/**
 * Draws one puzzle as a standalone SVG document, black on white. Without `widthMm` a cell is 40 pixels, or 40 points
 * if a weight is set. The puzzle need not have a solution.
 *
 * @throws PuzzleError `BAD_PUZZLE` or `TOO_LARGE` for the puzzle or grid, `BAD_OPTION` for the rest.
 */
export function toSvg(puzzle: Printable, options: SvgOptions = {}): string {
  const settings = readArtwork(puzzle, options);
  const artwork = drawArtwork(settings);
  const printed = printedSize(artwork, settings);
  return svgDocument(artwork.shapes, { ...artwork, printed, fontless: settings.outlines });
}

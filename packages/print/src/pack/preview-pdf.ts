import { checkOptionNames, wholeOption } from '@puzzles/grid/internal';
import { proveEntry, checkPuzzles } from './entry';
import type { Printable } from '../games';
import { planPages } from './plan';
import { PAGE_OPTIONS, readPdfOptions, type PdfOptions } from './options';
import { svgDocument } from '../svg-markup';

/** Which page `previewPdf` shows, of a pack laid out as by `createPdf`. */
export interface PreviewOptions extends Omit<PdfOptions, 'onProgress' | 'signal'> {
  /** Counted from 1. Past the end, the last page is shown. Default: 1. */
  page?: number;
}

/** One page of a pack. */
export interface Preview {
  /** The page as an SVG document, one unit to a point. */
  svg: string;
  /** The number of the page shown. */
  page: number;
  /** How many pages the PDF would have. */
  pages: number;
}

/**
 * Draws one page of the PDF that `createPdf` would make, without loading the PDF code or the font.
 *
 * @throws PuzzleError as `createPdf` does, but only the puzzles on this page are proved.
 */
export function previewPdf(puzzles: readonly Printable[], options: PreviewOptions = {}): Preview {
  checkOptionNames(options, [...PAGE_OPTIONS, 'page']);
  const { page: wanted = 1, ...layout } = options;
  wholeOption('page', wanted, 1);
  const settings = readPdfOptions(layout);
  const checked = checkPuzzles(puzzles);
  const plan = planPages(checked, settings);
  const page = Math.min(wanted, plan.length);
  const { shapes, width, height } = plan[page - 1]((index) =>
    proveEntry(checked[index], index + 1, settings.stars),
  );
  const svg = svgDocument(shapes, { width, height, name: `${page}/${plan.length}` });
  return { svg, page, pages: plan.length };
}

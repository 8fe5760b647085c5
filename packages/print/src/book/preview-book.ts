import { checkOptionNames, wholeOption } from '@puzzles/grid/internal';
import { checkWorkOptions, ProgressReporter, type WorkOptions } from '../progress-reporter';
import { svgDocument } from '../svg-markup';
import type { Book } from './book';
import { prepareBook } from './prepare-book';
import { orderedEntries, refuseRepeats } from './entries';
import type { BookSection } from './layout/plan';

/** Which pages `previewBook` shows. */
export interface BookPreviewOptions extends WorkOptions {
  /** Either page of the two, counted from 1. Past the end, the last page is shown. Default: 1. */
  page?: number;
}

/** Two facing pages of a book, each an SVG document that needs no font, one unit to a point. */
export interface BookPreview {
  /** `null` beside the first page. */
  left: string | null;
  /** `null` beside the last page. */
  right: string | null;
  /** The number of the first page shown. */
  page: number;
  /** How many pages the book has. */
  pages: number;
  /** The size of a page, in points. */
  width: number;
  height: number;
  sections: BookSection[];
}

/**
 * Draws two facing pages of the PDF that `createBook` would make. The first call proves and rates every puzzle, since
 * their order depends on that; later calls with the same puzzle objects are quick.
 *
 * @throws BookError as `createBook` does.
 */
export async function previewBook(book: Book, options: BookPreviewOptions = {}): Promise<BookPreview> {
  checkOptionNames(options, ['page', 'onProgress', 'signal']);
  checkWorkOptions(options);
  const wanted = wholeOption('page', options.page ?? 1, 1);
  const { settings, plan } = await prepareBook(book);
  refuseRepeats(settings);
  const reporter = new ProgressReporter({ puzzles: settings.puzzles.length, stepsEach: 1 }, options);
  const entries = await orderedEntries(settings, () => reporter.advance(1));

  const { pages, sections } = plan;
  const leftPage = 2 * Math.floor(Math.min(wanted, pages) / 2);
  const [left, right] = [leftPage, leftPage + 1].map((number) => {
    if (number < 1 || number > pages) return null;
    const { shapes, width, height } = plan.draw(number, entries);
    return svgDocument(plan.type.outlined(shapes), { width, height, name: `${number}/${pages}` });
  });
  reporter.finish();
  return {
    left,
    right,
    page: Math.max(1, leftPage),
    pages,
    ...settings.trim,
    sections: sections.map((section) => ({ ...section })),
  };
}

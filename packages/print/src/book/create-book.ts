import { checkOptionNames } from '@puzzles/grid/internal';
import { checkWorkOptions, ProgressReporter, type WorkOptions } from '../progress-reporter';
import { FACES } from '../shape';
import type { Book } from './book';
import { prepareBook } from './prepare-book';
import { orderedEntries, refuseRepeats } from './entries';
import { oneLine } from './settings';

/**
 * Sets a book of 1 to 1,000 puzzles as a PDF for a print-on-demand service. Each puzzle is first proved to have
 * exactly one solution. The same book gives the same bytes.
 *
 * @throws BookError, which names the place: `NOT_UNIQUE`, `BAD_PUZZLE` or `GAVE_UP` for a puzzle; `TOO_LARGE` for too
 * many puzzles, or cells too small to write in; `BAD_OPTION` for the rest.
 */
export async function createBook(book: Book, options: WorkOptions = {}): Promise<Uint8Array> {
  checkOptionNames(options, ['onProgress', 'signal']);
  checkWorkOptions(options);
  const { settings, plan } = await prepareBook(book);
  refuseRepeats(settings);
  // Each puzzle is proved, drawn, and drawn again as a solution.
  const reporter = new ProgressReporter({ puzzles: settings.puzzles.length, stepsEach: 3 }, options);
  await reporter.advance(0);
  const entries = await orderedEntries(settings, () => reporter.advance(1));

  const { PdfWriter } = await import('../pdf/writer');
  const writer = await PdfWriter.open({
    title: oneLine(settings.title),
    author: oneLine(settings.author),
    locale: settings.locale,
    fonts: FACES,
    prepress: true,
  });
  for (let number = 1; number <= plan.pages; number++) {
    const page = plan.draw(number, entries);
    writer.addPage(page);
    await reporter.advance(page.cards);
  }
  const bytes = await writer.save();
  reporter.finish();
  return bytes;
}

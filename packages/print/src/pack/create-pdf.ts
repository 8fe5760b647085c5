import { proveEntry, checkPuzzles, type PackEntry } from './entry';
import type { Printable } from '../games';
import { planPages } from './plan';
import { ProgressReporter } from '../progress-reporter';
import { readPdfOptions, type PdfOptions } from './options';

/**
 * Makes a PDF of 1 to 1,000 puzzles of either game, in the order given. Each is first proved to have
 * exactly one solution. The same puzzles and options give the same bytes.
 *
 * @throws PuzzleError `NOT_UNIQUE`, `BAD_PUZZLE` or `GAVE_UP`, naming the puzzle by its place from 1;
 * `TOO_LARGE` for too many puzzles or a QR code too dense to scan; `BAD_OPTION` for an option, including a
 * title with a character that the font lacks.
 */
export async function createPdf(
  puzzles: readonly Printable[],
  options: PdfOptions = {},
): Promise<Uint8Array> {
  const settings = readPdfOptions(options);
  const checked = checkPuzzles(puzzles);
  // Each puzzle is proved, drawn, and perhaps drawn again as a solution.
  const reporter = new ProgressReporter(
    { puzzles: checked.length, stepsEach: settings.solutions ? 3 : 2 },
    options,
  );
  await reporter.advance(0);

  // The PDF library and the font are large, and those who only draw SVG never load them.
  const { PdfWriter } = await import('../pdf/writer');
  const writer = await PdfWriter.open(settings);

  const entries: PackEntry[] = [];
  for (const puzzle of checked) {
    entries.push(proveEntry(puzzle, entries.length + 1, settings.stars));
    await reporter.advance(1);
  }
  for (const drawPage of planPages(checked, settings)) {
    const page = drawPage((index) => entries[index]);
    writer.addPage(page);
    await reporter.advance(page.cards);
  }
  const bytes = await writer.save();
  reporter.finish();
  return bytes;
}

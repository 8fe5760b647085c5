import { openBoards, proveUnique, type Entry } from './entry';
import type { Printable } from './games/board';
import { planPages } from './layout/pages';
import { Pace } from './pace';
import { readSettings, type PdfOptions } from './pdf-options';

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
  const settings = readSettings(options);
  const boards = openBoards(puzzles, settings.symbols);
  const pace = new Pace({ puzzles: boards.length, stepsEach: settings.solutions ? 3 : 2 }, options);
  await pace.advance(0);

  // The PDF library and the font are large, and those who only draw SVG never load them.
  const { PdfWriter } = await import('./pdf/writer');
  const writer = await PdfWriter.open(settings);

  const entries: Entry[] = [];
  for (const board of boards) {
    entries.push(proveUnique(board, entries.length + 1));
    await pace.advance(1);
  }
  for (const drawPage of planPages(boards, settings)) {
    const page = drawPage((index) => entries[index]);
    writer.addPage(page);
    await pace.advance(page.boards);
  }
  const bytes = await writer.save();
  pace.finish();
  return bytes;
}

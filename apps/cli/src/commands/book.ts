import { PuzzleError } from '@puzzles/games';
import type { BookError, BookFile, BookPreview, WorkOptions } from '@puzzles/print';
import { Command } from 'commander';
import { dirname, resolve } from 'node:path';
import { readPuzzleFile, readWhole } from '../input/book-files';
import { langFlag, outputFlag } from './flags';
import { run, toTerminal, type Run } from './run';
import { BAD_INPUT, badUsage, DONE, NOT_UNIQUE, report, withPictureAdvice } from '../status';
import { counted } from '../words';

type Library = typeof import('@puzzles/print');

/** The flags that take the place of a field of the book file, for another edition of the same puzzles. */
type Edition = Pick<BookFile, 'largePrint' | 'trim' | 'subtitle' | 'imprint'> & { lang?: string };

const POINTS_IN_AN_INCH = 72;
const MILLIMETRES_IN_AN_INCH = 25.4;

/** The page counts that print-on-demand services commonly bind. */
const BINDABLE = { fewest: 24, most: 828 };

/** The share of the progress bar that is full after each stage. */
const PROGRESS_AFTER = { filling: 0.4, rating: 0.55 };

/** A shell passes `\n` on as two characters. In a flag it starts a line, as it does in the book file. */
function withLineBreaks(text: string): string {
  return text.replaceAll('\\n', '\n');
}

function bindingRemarks(pages: number): string[] {
  const { fewest, most } = BINDABLE;
  const refusal = 'Print-on-demand services commonly refuse a book of';
  if (pages < fewest) return [`${refusal} fewer than ${fewest} pages. Add puzzles, or lower perPage.`];
  return pages > most ? [`${refusal} more than ${most} pages. Raise perPage, or make two volumes.`] : [];
}

/** What a publisher needs to know for the cover and the printer. */
function summary(puzzles: number, { pages, width, height }: BookPreview): string[] {
  const inches = [width, height].map((side) => side / POINTS_IN_AN_INCH);
  const size = (scale: number, digits: number): string =>
    inches.map((side) => Number((side * scale).toFixed(digits))).join(' × ');
  const trim = `${size(1, 3)} in (${size(MILLIMETRES_IN_AN_INCH, 1)} mm)`;
  return [`${counted(puzzles, 'puzzle')} on ${pages} pages of ${trim}.`, ...bindingRemarks(pages)];
}

/** Writes the book, and gives its summary. */
async function write(
  print: Library,
  file: BookFile,
  folder: string,
  { progress, output }: Run,
): Promise<string[]> {
  const between = (from: number, to: number): WorkOptions => ({
    onProgress: ({ done, total }) => progress.show(from + ((to - from) * done) / total),
  });
  const book = await print.fillBook(file, {
    readFile: (name) => readPuzzleFile(resolve(folder, name), name),
    ...between(0, PROGRESS_AFTER.filling),
  });
  // The preview gives the number of pages. The library keeps its plan and ratings for the PDF.
  const preview = await print.previewBook(book, between(PROGRESS_AFTER.filling, PROGRESS_AFTER.rating));
  await output.write(await print.createBook(book, between(PROGRESS_AFTER.rating, 1)));
  return summary(book.chapters.flatMap(({ puzzles }) => puzzles).length, preview);
}

/** Reports a fault under the name of the book file, or of the flag that replaced the field. */
function reportFault(
  { code, place, fault, message }: BookError,
  name: string,
  flagged: readonly string[],
): void {
  const isImproper = fault.kind === 'puzzle' && (code === 'NOT_UNIQUE' || code === 'GAVE_UP');
  report(
    isImproper ? NOT_UNIQUE : BAD_INPUT,
    flagged.includes(place) ? `--${message}` : `${name}: ${withPictureAdvice(message)}`,
  );
}

async function makeBook(
  input: string,
  { output, lang, ...edition }: Edition & { output?: string },
): Promise<void> {
  const flags = { output, workers: 1 };
  if (toTerminal(flags)) throw badUsage('Name the PDF with --output, such as "--output book.pdf".');
  const name = input === '-' ? 'standard input' : input;
  const bytes = await readWhole(input).catch((error: unknown) => {
    throw error instanceof PuzzleError ? badUsage(`Cannot read ${name}: ${error.message}.`) : error;
  });
  // The PDF library is large, and the other commands start sooner without it.
  const print = await import('@puzzles/print');
  let flagged: string[] = [];
  try {
    const file = { ...print.readBookFile(bytes), ...edition, ...(lang && { locale: lang }) };
    flagged = Object.keys(edition);
    const folder = dirname(input);
    const files = file.chapters.flatMap((chapter) => ('files' in chapter ? chapter.files : []));
    let made: string[] = [];
    await run(flags, { inputs: [input, ...files.map((each) => resolve(folder, each))] }, async (current) => {
      made = await write(print, file, folder, current);
    });
    for (const line of made) report(DONE, line);
  } catch (error) {
    if (!(error instanceof print.BookError)) throw error;
    reportFault(error, name, flagged);
  }
}

/** `puzzles book`. */
export function bookCommand(): Command {
  return new Command('book')
    .description('Make a book for print on demand, from a book file.')
    .argument('<file>', 'the book file, or "-" for standard input')
    .option('--large-print', 'set all text and digits in at least 16 pt')
    .option('--trim <size>', 'the size of a page: a4, a5, letter, or any such as 6x9in or 170x240mm')
    .option('--subtitle <text>', 'the words under the title; \\n starts a line', withLineBreaks)
    .option(
      '--imprint <text>',
      'the small print behind the title page, such as the ISBN; \\n starts a line',
      withLineBreaks,
    )
    .addOption(langFlag('the rules and labels').default(undefined))
    .addOption(outputFlag())
    .addHelpText(
      'after',
      `
A flag takes the place of the book file's own setting, and never changes the puzzles.

A book file:
  {
    "title": "Suguru at Breakfast", "trim": "6x9in", "seed": "volume-1",
    "chapters": [
      { "title": "First cup", "game": "suguru", "size": 6, "stars": 2, "count": 40 },
      { "title": "From our readers", "files": ["readers.txt", "photo.jpg"] }
    ]
  }

Examples:
  puzzles book book.json --output book.pdf
  puzzles book book.json --large-print --trim 8.5x11in --output large-print.pdf`,
    )
    .action(makeBook);
}

import { decodeText, encode, parseAll, parseStream, prove, PuzzleError } from '@puzzles/games';
import { MAX_TEXT_LENGTH } from '@puzzles/grid';
import { resultOrRefusal } from '@puzzles/grid/internal';
import {
  BookError,
  createBook,
  fillBook,
  formatBookFile,
  previewBook,
  readBookFile,
  type Book,
  type BookFault,
  type BookFile,
  type BookPreview,
  type WorkOptions,
} from '@puzzles/print';
import { pdfFile } from '../print/pdf-file';
import type { Stage } from '../print/stage';
import { excerptOf } from './excerpt';
import { MAX_BOOK_PUZZLES } from './limits';
import type { Outcome } from './refusal';

/** A book file with the number of puzzles in each chapter, since one text can hold several. */
export interface Opened {
  file: BookFile;
  counts: number[];
}

type Report = (stage: Stage) => void;

/** Every puzzle made so far, so that a preview and the PDF make only those that are new. */
const cache = new Map<string, unknown>();
let latest = new AbortController();

async function outcomeOf<Result>(task: () => Result | Promise<Result>): Promise<Outcome<Result>> {
  try {
    return { result: await task() };
  } catch (error) {
    if (!(error instanceof BookError)) throw error;
    const { place, fault, code, message, line, column } = error;
    return { refusal: { place, fault, code, message, line, column } };
  }
}

function counted(file: BookFile): Opened {
  const countIn = (text: string): number => {
    try {
      return Math.max(1, parseAll(text).length);
    } catch {
      // A text that cannot be read is refused later, at its place.
      return 1;
    }
  };
  const counts = file.chapters.map((chapter) => {
    if ('game' in chapter) return chapter.count;
    return 'puzzles' in chapter ? chapter.puzzles.reduce((sum, text) => sum + countIn(text), 0) : 0;
  });
  return { file, counts };
}

function tooMany(place: string): BookError {
  return new BookError('TOO_LARGE', place, { kind: 'too-many' }, 'The site makes no book this large.');
}

function withinLimit(file: BookFile): Opened {
  const opened = counted(file);
  if (opened.counts.reduce((sum, count) => sum + count) > MAX_BOOK_PUZZLES) throw tooMany('chapters');
  return opened;
}

/** The bytes of a file, of which no more are read than it takes to refuse one that is too large. */
async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MAX_TEXT_LENGTH + 1).arrayBuffer());
}

async function codesIn(file: File, room: number): Promise<string[]> {
  const refusal = (fault: BookFault, { code, message }: PuzzleError, line?: number): BookError =>
    Object.assign(new BookError(code, file.name, fault, message), { line });
  if (file.size > MAX_TEXT_LENGTH)
    throw refusal({ kind: 'too-long' }, new PuzzleError('TOO_LARGE', 'Too large.'));
  const bytes = await bytesOf(file);
  const text = resultOrRefusal(() => decodeText(bytes));
  if (text instanceof PuzzleError) throw refusal({ kind: 'file' }, text);
  const codes: string[] = [];
  let line: number | undefined;
  try {
    for await (const entry of parseStream(bytes)) {
      if (codes.length >= room) throw tooMany(file.name);
      line = entry.line;
      if (entry.error) throw entry.error;
      codes.push(encode(prove(entry.puzzle).puzzle));
    }
    if (codes.length === 0) throw new PuzzleError('BAD_TEXT', 'There is no puzzle.');
  } catch (error) {
    if (error instanceof BookError || !(error instanceof PuzzleError)) throw error;
    throw refusal({ kind: 'puzzle' }, error as PuzzleError, (error as PuzzleError).line ?? line);
  }
  return codes;
}

/** Fills a book and draws it, in place of any earlier work. It gives `null` if it is stopped in turn. */
async function drawBook<Result>(
  file: BookFile,
  report: Report,
  draw: (book: Book, options: WorkOptions) => Promise<Result>,
): Promise<Outcome<Result> | null> {
  latest.abort();
  const { signal } = (latest = new AbortController());
  const during = (name: Stage['name']): WorkOptions => ({
    signal,
    onProgress: (progress) => report({ name, ...progress }),
  });
  try {
    return await outcomeOf(async () => {
      // Requests that piled up while the worker was busy arrive now, and only the last is worked on.
      await new Promise((resolve) => setTimeout(resolve, 10));
      signal.throwIfAborted();
      withinLimit(file);
      return draw(await fillBook(file, { cache, ...during('generating') }), during('drawing'));
    });
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  }
}

/** What the worker for books does. */
export const work = {
  /** Reads a book file that the visitor chose. */
  async open(file: Blob): Promise<Outcome<Opened>> {
    const bytes = await bytesOf(file);
    const outcome = await outcomeOf(() => withinLimit(readBookFile(bytes)));
    if (outcome.refusal?.line === undefined) return outcome;
    return { refusal: { ...outcome.refusal, excerpt: excerptOf(decodeText(bytes), outcome.refusal) } };
  },

  /** Reads a stored book, or gives `null` if it is damaged. Its title and trim may be half typed. */
  restore(text: string): Opened | null {
    try {
      const { title, trim, ...rest } = JSON.parse(text);
      if (typeof title !== 'string' || typeof (trim ?? '') !== 'string') return null;
      return counted({ ...readBookFile({ ...rest, title: '-' }), title, trim: trim ?? undefined });
    } catch {
      return null;
    }
  },

  /** The text of the book file. */
  format: (file: BookFile): Promise<Outcome<string>> => outcomeOf(() => formatBookFile(file)),

  /** The codes of each file's puzzles, which are proved here so that a refusal can name the file and line. */
  readPuzzles: (files: File[], room: number): Promise<Outcome<string[][]>> =>
    outcomeOf(async () => {
      const lists: string[][] = [];
      for (const file of files) lists.push(await codesIn(file, room - lists.flat().length));
      return lists;
    }),

  preview: (file: BookFile, page: number, report: Report): Promise<Outcome<BookPreview> | null> =>
    drawBook(file, report, (book, options) => previewBook(book, { page, ...options })),

  pdf: (file: BookFile, report: Report): Promise<Outcome<Blob> | null> =>
    drawBook(file, report, async (book, options) => pdfFile(await createBook(book, options))),

  /** Stops a preview or a PDF, and keeps the puzzles that it has made. */
  stop: (): void => latest.abort(),
};

/** The type of `work`, for the page's side. */
export type Work = typeof work;

import { encode, parseStream, prove, PuzzleError, type Puzzle } from '@puzzles/games';
import { quote } from '@puzzles/grid/internal';
import { BookError, type BookFault } from '../book/book-error';
import { tooManyPuzzles } from '../book/fields';
import type { FilesChapter, PuzzlesChapter } from './book-file';
import type { Coded } from './cached-series';

/** Gives the contents of a file that a chapter names. */
export type ReadFile = (name: string) => Promise<Uint8Array | string>;

/** Where a puzzle's text stands. */
interface Origin {
  /** Such as `chapters[2].files[0]`. */
  place: string;
  file?: string;
  /** Left out for a text of one line. */
  line?: number;
}

/** A puzzle that was read, and is not yet proved. */
export type ReadPuzzle = Coded & Origin;

/** A long file is read in pieces, so that one with too many puzzles is refused before its end. */
const PIECE_LENGTH = 16_384;

function* piecesOf(content: Uint8Array | string): Generator<Uint8Array | string> {
  for (let at = 0; at < content.length; at += PIECE_LENGTH) yield content.slice(at, at + PIECE_LENGTH);
}

function fileAndLine({ file, line }: Origin): string {
  if (line === undefined) return '';
  return file === undefined ? `Line ${line}` : `${file}, line ${line}`;
}

function refusal(origin: Origin, fault: BookFault, { code, message }: PuzzleError): BookError {
  // A book file has no options for reading, so the advice to set one would lead nowhere.
  const cause = message
    .replace(/^Line \d+: /, '')
    .replace(/(, or set the option|\. Name the game).*/, '. The code of a puzzle leaves no doubt.');
  const text = [fileAndLine(origin), cause.trim()].filter(Boolean).join(': ');
  return Object.assign(new BookError(code, origin.place, fault, text), { line: origin.line });
}

async function contentOf(name: string, place: string, readFile?: ReadFile): Promise<Uint8Array | string> {
  const unreadable = (reason: string): BookError =>
    new BookError(
      'BAD_OPTION',
      place,
      { kind: 'file' },
      `Cannot read ${name}: ${reason.replace(/\.$/, '')}.`,
    );
  if (!readFile) throw unreadable('fillBook was given no readFile');
  let content: unknown;
  try {
    content = await readFile(name);
  } catch (error) {
    throw Object.assign(unreadable(error instanceof Error ? error.message : String(error)), { cause: error });
  }
  if (typeof content === 'string' || content instanceof Uint8Array) return content;
  throw unreadable(`readFile must give text or a Uint8Array, not ${quote(content)}`);
}

/** The puzzles in a chapter's files or texts, of which there may be `room`. `pause` lets the work be cancelled. */
export async function readPuzzles(
  chapter: FilesChapter | PuzzlesChapter,
  chapterPlace: string,
  { room, readFile, pause }: { room: number; readFile?: ReadFile; pause: () => Promise<void> },
): Promise<ReadPuzzle[]> {
  const [field, items] = 'files' in chapter ? ['files', chapter.files] : ['puzzles', chapter.puzzles];
  const puzzles: ReadPuzzle[] = [];
  for (const [index, item] of items.entries()) {
    const place = `${chapterPlace}.${field}[${index}]`;
    const file = 'files' in chapter ? item : undefined;
    const content = file === undefined ? item : await contentOf(file, place, readFile);
    const hasLines = file !== undefined || /[\r\n]/.test(item);
    for await (const { line, puzzle, error } of parseStream(piecesOf(content))) {
      const origin = { place, file, line: hasLines ? line : undefined };
      if (error) throw refusal(origin, { kind: 'puzzle' }, error);
      if (puzzles.length === room) throw tooManyPuzzles(place);
      puzzles.push({ ...origin, puzzle, code: encode(puzzle) });
      await pause();
    }
  }
  return puzzles;
}

/** Refuses the first puzzle that was read twice. Unlike `createBook`, it can name the file and line of both. */
export function refuseRepeatsInTexts(puzzles: readonly ReadPuzzle[]): void {
  const firsts = new Map<string, Origin>();
  for (const each of puzzles) {
    const first = firsts.get(each.code);
    if (first) {
      const where = first.file === undefined ? `at ${first.place}` : `in ${fileAndLine(first)}`;
      const error = new PuzzleError('BAD_PUZZLE', `The book already has this puzzle, ${where}.`);
      throw refusal(each, { kind: 'repeat', first: first.place }, error);
    }
    firsts.set(each.code, each);
  }
}

/** The puzzle, if it has exactly one solution. With the same `cache` it is proved once, and stays the same object. */
export function proved(read: ReadPuzzle, cache: Map<string, unknown>): Puzzle {
  const key = `proved ${read.code}`;
  try {
    if (!cache.has(key)) cache.set(key, prove(read.puzzle).puzzle);
  } catch (error) {
    throw error instanceof PuzzleError ? refusal(read, { kind: 'puzzle' }, error) : error;
  }
  return cache.get(key) as Puzzle;
}

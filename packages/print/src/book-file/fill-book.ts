import { PuzzleError, type Puzzle, type Seed } from '@puzzles/games';
import { checkOptionNames, quote } from '@puzzles/grid/internal';
import type { Book } from '../book/book';
import { BOOK_LIMITS } from '../book/fields';
import { prepareBook } from '../book/prepare-book';
import { checkCallback, checkWorkOptions, ProgressReporter, type WorkOptions } from '../progress-reporter';
import { normaliseTitle } from '../text/title';
import type { BookFile } from './book-file';
import { readBookFile } from './read-book-file';
import { proved, readPuzzles, refuseRepeatsInTexts, type ReadPuzzle } from './read-puzzles';
import { Recipe, type FillState } from './recipe';

/** How `fillBook` gets its puzzles. */
export interface FillOptions extends WorkOptions {
  /** Gives the contents of a file that a chapter names. Without it, such a chapter is refused. */
  readFile?: (name: string) => Promise<Uint8Array | string>;
  /** Pass the same map to each call, empty at first. After a change to the file, only new puzzles are then made. */
  cache?: Map<string, unknown>;
}

/** Where a chapter's puzzles come from. */
type Source = Recipe | ReadPuzzle[];

function checkOptions(options: FillOptions): void {
  checkOptionNames(options, ['readFile', 'cache', 'onProgress', 'signal']);
  checkWorkOptions(options);
  const { readFile, cache } = options;
  checkCallback('readFile', readFile);
  if (cache !== undefined && !(cache instanceof Map)) {
    throw new PuzzleError('BAD_OPTION', `cache must be a Map, not ${quote(cache)}.`);
  }
}

/** Titles that look the same give the same seed. */
function seedOf({ seed = '', title }: BookFile): Seed {
  return seed === '' ? normaliseTitle(title).replace(/\s+/g, ' ') : seed;
}

async function sourcesOf(file: BookFile, { readFile, signal }: FillOptions): Promise<Source[]> {
  const { chapters } = file;
  // The number of puzzles is not known yet, so this reporter reports nothing. It only lets the work be cancelled.
  const silent = new ProgressReporter({ puzzles: 1, stepsEach: 1 }, { signal });
  const pause = (): Promise<void> => silent.advance(0);
  let room = chapters.reduce((left, each) => left - ('count' in each ? each.count : 0), BOOK_LIMITS.puzzles);
  const sources: Source[] = [];
  for (const [index, chapter] of chapters.entries()) {
    const place = `chapters[${index}]`;
    if ('game' in chapter) {
      sources.push(new Recipe(chapter, place, seedOf(file)));
    } else {
      const puzzles = await readPuzzles(chapter, place, { room, readFile, pause });
      room -= puzzles.length;
      sources.push(puzzles);
    }
  }
  return sources;
}

function bookOf(file: BookFile, puzzles: readonly Puzzle[][]): Book {
  const settings = { ...file };
  delete settings.seed;
  const chapters = file.chapters.map(({ title, perPage }, index) => ({
    ...(title !== undefined && { title }),
    ...(perPage !== undefined && { perPage }),
    puzzles: puzzles[index],
  }));
  return { ...settings, chapters };
}

/**
 * Makes or reads the puzzles of a book file, for `createBook`. A recipe gets the first puzzles of its `series` that
 * the book does not have yet, so the same file gives the same puzzles in every release, whatever its layout.
 *
 * @throws BookError, which names the place. A layout that does not fit is refused before any puzzle is made.
 */
export async function fillBook(file: BookFile, options: FillOptions = {}): Promise<Book> {
  checkOptions(options);
  options.signal?.throwIfAborted();
  const checked = readBookFile(file);
  const sources = await sourcesOf(checked, options);
  const read = sources.flatMap((source) => (source instanceof Recipe ? [] : source));
  refuseRepeatsInTexts(read);
  const boards = sources.map((source) =>
    source instanceof Recipe ? source.blankBoards() : source.map(({ puzzle }) => puzzle),
  );
  await prepareBook(bookOf(checked, boards));

  const reporter = new ProgressReporter({ puzzles: boards.flat().length, stepsEach: 1 }, options);
  const state: FillState = {
    cache: options.cache ?? new Map(),
    taken: new Set(read.map(({ code }) => code)),
    advance: (puzzles) => reporter.advance(puzzles),
  };
  await reporter.advance(0);
  // All that can still be refused is tried first, so that a fault in the last chapter is reported without a long wait.
  for (const source of sources) if (source instanceof Recipe) await source.makeFirst(state);
  for (const each of read) {
    proved(each, state.cache);
    await reporter.advance(1);
  }
  const puzzles: Puzzle[][] = [];
  for (const source of sources) {
    puzzles.push(
      source instanceof Recipe ? await source.make(state) : source.map((each) => proved(each, state.cache)),
    );
  }
  reporter.finish();
  return bookOf(checked, puzzles);
}

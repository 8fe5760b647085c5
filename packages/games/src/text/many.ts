import { PuzzleError, type GameName } from '@puzzles/grid';
import { movedToLine, quote } from '@puzzles/grid/internal';
import type { Puzzle } from '../types';
import { bytesOf } from './decode';
import { checkParseOptions, parse, type ParseOptions } from './forms';
import { Splitter, type PuzzleText } from './split';

/**
 * One puzzle of a text of many, or why it was refused. `line` counts from 1 in the whole text: it is where
 * the puzzle's text starts, or the line at fault.
 */
export type ParsedEntry<Game extends GameName = GameName> =
  | { line: number; puzzle: Puzzle<Game>; error?: undefined }
  | { line: number; puzzle?: undefined; error: PuzzleError };

/** Pieces of a text or of a file's bytes, cut anywhere, such as a stream gives; or the whole. */
export type Chunks = Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** An error takes about a kilobyte, so a megabyte of short faulty items would fill a small heap. */
const MOST_FAULTS = 10_000;

function parseEntry<Game extends GameName>(
  { line, text }: PuzzleText,
  options: ParseOptions<Game>,
): ParsedEntry<Game> {
  try {
    return { line, puzzle: parse(text, options) };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const atFault = line + (error.line ?? 1) - 1;
    return { line: atFault, error: movedToLine(error, atFault) };
  }
}

/** The entry for a fault in the text that ends the reading. Any other error is rethrown. */
function lastEntry(error: unknown): ParsedEntry<never> {
  if (error instanceof PuzzleError && error.line !== undefined) return { line: error.line, error };
  throw error;
}

/**
 * Reads a text of many puzzles, in any mix of forms and games. A faulty puzzle gives an entry with its
 * `error`, and the rest are still read, up to 10,000 faulty ones. A text without any puzzle gives one such entry.
 */
export function parseAll<Game extends GameName = GameName>(
  text: string,
  options: ParseOptions<Game> = {},
): ParsedEntry<NoInfer<Game>>[] {
  if (typeof text !== 'string') throw new PuzzleError('BAD_TEXT', `Expected text, not ${quote(text)}.`);
  checkParseOptions(options);
  const splitter = new Splitter(options);
  const stopped: ParsedEntry<Game>[] = [];
  try {
    splitter.push(text);
    splitter.end();
  } catch (error) {
    stopped.push(lastEntry(error));
    splitter.flush();
  }
  const entries: ParsedEntry<Game>[] = [];
  let faults = 0;
  for (const each of splitter.take()) {
    const entry = parseEntry(each, options);
    if (entry.error && ++faults > MOST_FAULTS) {
      const { line } = entry;
      const message = 'More than 10,000 items of this text are no puzzles. The rest was not read.';
      return [...entries, { line, error: new PuzzleError('TOO_LARGE', message, { line }) }];
    }
    entries.push(entry);
  }
  return [...entries, ...stopped];
}

/**
 * Cuts a stream into the texts of single puzzles, for programs that `parse` them on other threads. After
 * each chunk it gives the texts which that chunk completed. Others call `parseStream`.
 * @throws A `PuzzleError` with its `line` at binary data or at over 1 MB without a break, and any error of the
 * stream itself. The texts before that point are given first.
 */
export async function* splitStream(
  chunks: Chunks,
  options: ParseOptions = {},
): AsyncGenerator<PuzzleText[], void> {
  // A whole file's bytes are one chunk, and not a list of numbers.
  const pieces = chunks instanceof Uint8Array || typeof chunks === 'string' ? [chunks] : chunks;
  const source: object = Object(pieces);
  if (!(Symbol.asyncIterator in source || Symbol.iterator in source)) {
    throw new PuzzleError('BAD_TEXT', `Expected a stream or a list of chunks, not ${quote(chunks)}.`);
  }
  checkParseOptions(options);
  const splitter = new Splitter(options);
  try {
    for await (const chunk of pieces) {
      splitter.push(typeof chunk === 'string' ? chunk : bytesOf(chunk, 'a chunk of text or bytes'));
      yield splitter.take();
    }
    splitter.end();
  } catch (error) {
    splitter.flush();
    yield splitter.take();
    throw error;
  }
  yield splitter.take();
}

/**
 * As `parseAll`, for a file of any length: it gives the entries as the chunks arrive, and keeps none. Bytes
 * are decoded as by `decodeText`.
 */
export async function* parseStream<Game extends GameName = GameName>(
  chunks: Chunks,
  options: ParseOptions<Game> = {},
): AsyncGenerator<ParsedEntry<NoInfer<Game>>, void> {
  try {
    for await (const texts of splitStream(chunks, options)) {
      for (const text of texts) yield parseEntry(text, options);
    }
  } catch (error) {
    yield lastEntry(error);
  }
}

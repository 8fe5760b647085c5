import { PuzzleError } from '@puzzles/grid';
import { kindOfLine, quote } from '@puzzles/grid/internal';
import { createReadStream, existsSync, statSync } from 'node:fs';
import type { Reading } from '../games';
import type { Progress } from '../output/progress';
import { BAD_INPUT, badUsage, report, systemReason } from '../status';
import { LineDecoder } from './decode';
import { Entries } from './entries';
import type { Entry } from './entry';
import { Paragraphs } from './paragraphs';

type Bytes = Iterable<Buffer> | AsyncIterable<Buffer>;

/** Whether an argument that names no file is a puzzle itself, as opposed to a mistyped name. */
function isInPlace(input: string): boolean {
  if (existsSync(input)) return false;
  const kind = kindOfLine(input.trim());
  const named = /\.[a-z]{2,5}$/.test(input) && !/[:#?]/.test(input);
  return (
    !named && (kind === 'id' || kind === 'json' || /\n|^https?:\/\/|^[\d\s.,_*?·xo-]{16,}$/i.test(input))
  );
}

/** The puzzles in some bytes, a group for each chunk. A fault that ends the reading is reported here. */
export async function* readEntries(source: string, bytes: Bytes, reading: Reading): AsyncGenerator<Entry[]> {
  const decoder = new LineDecoder();
  const entries = new Entries(source, reading);
  const paragraphs = new Paragraphs((paragraph) => entries.push(paragraph));
  try {
    for await (const chunk of bytes) {
      for (const line of decoder.push(chunk)) paragraphs.push(line);
      yield entries.take();
    }
    for (const line of decoder.end()) paragraphs.push(line);
    paragraphs.end();
    entries.end();
  } catch (error) {
    if (error instanceof PuzzleError)
      report(BAD_INPUT, `${source}, line ${paragraphs.start}: ${error.message}`);
    else report(BAD_INPUT, `Cannot read ${source}: ${systemReason(error)}.`);
    entries.abandon();
  }
  yield entries.take();
}

/** The puzzles of all the inputs, in order. With no input, those on standard input. */
export async function* readInputs(
  inputs: readonly string[],
  reading: Reading,
  progress: Progress,
): AsyncGenerator<Entry[]> {
  if (inputs.length === 0 && process.stdin.isTTY)
    throw badUsage('Name a file, a code or a link, or "-" to type a puzzle.');
  const files = inputs.filter((input) => input !== '-' && existsSync(input));
  const totalBytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  let [bytesBefore, puzzles] = [0, 0];
  for (const input of inputs.length === 0 ? ['-'] : inputs) {
    if (input === '-') yield* readEntries('standard input', process.stdin, reading);
    else if (isInPlace(input)) yield* readEntries(quote(input), [Buffer.from(input)], reading);
    else {
      const file = createReadStream(input);
      for await (const group of readEntries(input, file, reading)) {
        puzzles += group.length;
        progress.expect((puzzles * totalBytes) / (bytesBefore + file.bytesRead));
        yield group;
      }
      bytesBefore += file.bytesRead;
    }
  }
}

import { PuzzleError } from '@puzzles/games';
import { splitStream } from '@puzzles/games/internal';
import { kindOfLine, quote } from '@puzzles/grid/internal';
import { createReadStream, existsSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { PictureFlags } from './picture';
import type { ProgressBar } from '../output/progress';
import { contentOf } from './content';
import { BAD_INPUT, badUsage, inCommandTerms, placeOf, report, systemReason, type Origin } from '../status';

/** The flags that say how to read a puzzle. */
export type ReadingFlags = Omit<PictureFlags, 'showsRules' | 'offersCorners'>;

/** The text of what should be one puzzle, and where it stands. */
export interface InputText extends Origin {
  text: string;
}

/** Whether an argument is itself a puzzle, and neither a file nor a mistyped name of one. */
function isPuzzleText(input: string): boolean {
  if (existsSync(input)) return false;
  const hasExtension = /\.[a-z]{2,5}$/.test(input) && !/[:#?]/.test(input);
  if (hasExtension) return false;
  const kind = kindOfLine(input.trim());
  return kind === 'id' || kind === 'json' || /\n|^https?:\/\/|^[\d\s.,_*?·xo-]{16,}$/i.test(input);
}

/** The puzzles' texts in one input, a group for each chunk. A fault that ends the reading is reported here. */
async function* readInput(
  source: string,
  input: Readable | string,
  flags: PictureFlags,
): AsyncGenerator<InputText[]> {
  const { game, empty, repeatLines } = flags;
  try {
    const content = typeof input === 'string' ? { chunks: [input] } : await contentOf(input, source, flags);
    if ('scanned' in content) {
      const { text, doubts, corners } = content.scanned;
      const file = input === process.stdin ? null : source;
      return yield [{ source, line: null, text, picture: { file, doubts, corners } }];
    }
    for await (const texts of splitStream(content.chunks, {
      game,
      empty,
      distinctLines: repeatLines ? false : undefined,
    })) {
      yield texts.map(({ line, text }) => ({ source, line, text }));
    }
  } catch (error) {
    if (error instanceof PuzzleError)
      report(BAD_INPUT, `${placeOf({ source, line: error.line ?? null })}: ${inCommandTerms(error)}`);
    else report(BAD_INPUT, `Cannot read ${source}: ${systemReason(error)}.`);
  }
}

/** The puzzles' texts in all the inputs, in order. With no input, those on standard input. */
export async function* readInputs(
  inputs: readonly string[],
  flags: PictureFlags,
  progress: ProgressBar,
): AsyncGenerator<InputText[]> {
  if (inputs.length === 0 && process.stdin.isTTY)
    throw badUsage('Name a file, a code or a link, or "-" to type a puzzle.');
  const files = inputs.filter((input) => input !== '-' && existsSync(input));
  const totalBytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  let [bytesBefore, puzzles] = [0, 0];
  for (const input of inputs.length === 0 ? ['-'] : inputs) {
    if (input === '-') yield* readInput('standard input', process.stdin, flags);
    else if (isPuzzleText(input)) yield* readInput(quote(input), input, flags);
    else {
      const file = createReadStream(input);
      for await (const group of readInput(input, file, flags)) {
        puzzles += group.length;
        progress.expect((puzzles * totalBytes) / (bytesBefore + file.bytesRead));
        yield group;
      }
      bytesBefore += file.bytesRead;
    }
  }
}

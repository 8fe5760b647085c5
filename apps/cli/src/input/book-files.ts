import { PuzzleError } from '@puzzles/games';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { bytesUpTo, contentOf } from './content';
import { systemReason } from '../status';

/** Room for a thousand of the largest puzzles in any form. It stops the reading of a file without an end. */
const MOST_MEGABYTES = 32;

async function allOf(chunks: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const bytes = await bytesUpTo(MOST_MEGABYTES * 2 ** 20, chunks);
  if (bytes === null) throw new PuzzleError('TOO_LARGE', `it is larger than ${MOST_MEGABYTES} MB`);
  return bytes;
}

/** Opens a file, or standard input for `-`, and turns a system error into a `PuzzleError` with only its reason. */
async function reading<Result>(path: string, read: (stream: Readable) => Promise<Result>): Promise<Result> {
  if (path.includes('\0')) throw new PuzzleError('BAD_OPTION', 'no file can have this name');
  try {
    return await read(path === '-' ? process.stdin : createReadStream(path));
  } catch (error) {
    throw error instanceof PuzzleError ? error : new PuzzleError('BAD_OPTION', systemReason(error));
  }
}

/**
 * All the bytes of a file, or of standard input for `-`.
 * @throws A `PuzzleError` whose message is only the reason, such as "permission denied".
 */
export function readWhole(path: string): Promise<Uint8Array> {
  return reading(path, allOf);
}

/** The same for a file that a chapter names. A picture gives its puzzle as text. */
export function readPuzzleFile(path: string, name: string): Promise<Uint8Array | string> {
  return reading(path, async (stream) => {
    const content = await contentOf(stream, name, {});
    return 'scanned' in content ? content.scanned.text : allOf(content.chunks);
  });
}

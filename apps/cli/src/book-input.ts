import { PuzzleError } from '@puzzles/games';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { systemReason } from './status';

/** Room for a thousand of the largest puzzles in any form. It stops the reading of a file without an end. */
const MOST_BYTES = 32 * 2 ** 20;

/**
 * All the bytes of a file, or of standard input for `-`.
 * @throws A `PuzzleError` whose message is only the reason, such as "permission denied".
 */
export async function readWhole(path: string): Promise<Uint8Array> {
  if (path.includes('\0')) throw new PuzzleError('BAD_OPTION', 'no file can have this name');
  const stream: Readable = path === '-' ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MOST_BYTES) break;
    }
  } catch (error) {
    throw new PuzzleError('BAD_OPTION', systemReason(error));
  }
  if (length > MOST_BYTES) throw new PuzzleError('TOO_LARGE', 'it is larger than 32 MB');
  return Buffer.concat(chunks);
}

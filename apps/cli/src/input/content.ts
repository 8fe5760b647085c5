// Telling a picture from a text by an input's first bytes, so that a run with only texts never loads the scanner.
import { PuzzleError } from '@puzzles/games';
import { closeSync, fstatSync, openSync, readSync, ReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { PictureFlags, ScannedText } from './picture';
import { BAD_INPUT, report } from '../status';

/** What an input holds: text that is still to be read, or the puzzle in a picture, written as text. */
export type Content = { chunks: AsyncIterable<Buffer> } | { scanned: ScannedText };

/** As much as `inspectPicture` needs to tell a format. */
const START_BYTES = 1024;
/** Room for 50 megapixels of 8-bit colour and opacity, even uncompressed. */
const MOST_MEGABYTES = 256;

const PNG_OR_JPEG = /^(\x89PNG|\xff\xd8)/;
/** The header of a PGM or PPM. Pale pixels have no zero bytes, so the file would otherwise pass for a text. */
const NETPBM = /^P[56]\s+(?:#[^\n]*\n\s*)*\d+\s+\d+\s+(?:255|65535)\s/;
/** The last chunk of every PNG, with its length and checksum. */
const PNG_END = Buffer.from('\0\0\0\0IEND\xaeB`\x82', 'latin1');

/** True for every picture and for few texts. UTF-16 has zero bytes too, but starts with its mark. */
function mayBePicture(start: Buffer): boolean {
  const text = start.toString('latin1', 0, START_BYTES);
  if (/^(\xff\xfe|\xfe\xff)/.test(text)) return false;
  return text.includes('\0') || PNG_OR_JPEG.test(text) || /^(%PDF|(\xef\xbb\xbf)?\s*<)/.test(text);
}

function startsPicture(bytes: Buffer, at = 0): boolean {
  return PNG_OR_JPEG.test(bytes.toString('latin1', at, at + 4));
}

/** Whether a path or a descriptor is a plain file with a PNG or a JPEG. Nothing is taken from a pipe. */
export function isPictureFile(file: string | number): boolean {
  const start = Buffer.alloc(4);
  let opened: number | undefined;
  try {
    if (!(typeof file === 'number' ? fstatSync(file) : statSync(file)).isFile()) return false;
    const descriptor = typeof file === 'number' ? file : (opened = openSync(file, 'r'));
    readSync(descriptor, start, { position: 0 });
    return startsPicture(start);
  } catch {
    // It is a code or a link, a new file, or one whose fault is reported when it is used.
    return false;
  } finally {
    if (opened !== undefined) closeSync(opened);
  }
}

/** Whether another picture follows a PNG. After a JPEG that would mean nothing, since cameras put previews there. */
export function hasSecondPicture(file: Buffer): boolean {
  const end = file[0] === 0x89 ? file.indexOf(PNG_END) : -1;
  return end >= 0 && startsPicture(file, end + PNG_END.length);
}

/** The first bytes of an input. It stops after a line of text, since the next line may be slow to come from a pipe. */
async function startOf(chunks: AsyncIterator<Buffer>): Promise<Buffer> {
  let start: Buffer = Buffer.alloc(0);
  while (start.length < START_BYTES && (mayBePicture(start) || !/[\r\n]/.test(start.toString('latin1')))) {
    const { done, value } = await chunks.next();
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  return start;
}

async function* rejoined(start: Buffer, rest: AsyncIterableIterator<Buffer>): AsyncGenerator<Buffer> {
  try {
    if (start.length > 0) yield start;
    yield* rest;
  } finally {
    await rest.return?.();
  }
}

/** All the bytes of a stream, or `null` as soon as there are more than `most`. */
export async function bytesUpTo(most: number, chunks: AsyncIterable<Buffer>): Promise<Buffer | null> {
  const all: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    all.push(chunk);
    length += chunk.length;
    if (length > most) return null;
  }
  return Buffer.concat(all);
}

/** All of a picture. A file's length is known beforehand, and a pipe is read only up to the limit. */
async function wholeOf(chunks: AsyncIterable<Buffer>, stream: Readable): Promise<Buffer> {
  const most = MOST_MEGABYTES * 2 ** 20;
  const length = stream instanceof ReadStream && stream.path ? statSync(stream.path).size : 0;
  const bytes = length > most ? null : await bytesUpTo(most, chunks);
  if (bytes) return bytes;
  throw new PuzzleError(
    'TOO_LARGE',
    `This picture's file is larger than ${MOST_MEGABYTES} MB. Crop it, or save it smaller.`,
  );
}

/**
 * Looks at the start of an input, and scans it if it is a picture. Doubts are reported under the name `source`.
 * @throws A `PuzzleError` for a picture that gives no puzzle, and any error of the stream.
 */
export async function contentOf(stream: Readable, source: string, flags: PictureFlags): Promise<Content> {
  const rest: AsyncIterableIterator<Buffer> = stream[Symbol.asyncIterator]();
  const start = await startOf(rest);
  const chunks = rejoined(start, rest);
  try {
    if (NETPBM.test(start.toString('latin1', 0, START_BYTES)))
      throw new PuzzleError(
        'BAD_PICTURE',
        'This is a PGM or PPM picture, which cannot be decoded. Save it as PNG or JPEG.',
      );
    if (!mayBePicture(start)) return { chunks };
    const { isDecodable, readPicture } = await import('./picture');
    const decodable = isDecodable(start);
    if (decodable === null) return { chunks };
    // Another format is refused by its start alone.
    const file = decodable ? await wholeOf(chunks, stream) : start;
    if (hasSecondPicture(file))
      report(BAD_INPUT, `${source}: Only the first of its pictures is read. Name each as a file of its own.`);
    return { scanned: await readPicture(file, source, flags) };
  } catch (error) {
    stream.destroy();
    throw error;
  }
}

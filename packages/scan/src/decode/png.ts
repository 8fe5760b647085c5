import { runCodec, type Decoded } from './codec';
import * as rustPng from './codecs/png.js';
import { orientationIn, upright } from './orientation';
import { cutShort, damaged } from './refusals';

const SIGNATURE_BYTES = 8;
const HEADER_BYTES = 13;
/** The decoder gets no other chunks, since it would refuse a picture for a bad comment or colour profile. */
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
/** By colour type. */
const SAMPLES_IN_A_PIXEL: Record<number, number | undefined> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** Interlacing makes under two rows of each, and every one has a byte for its filter and may end in a part byte. */
const MOST_EXTRA_BYTES_IN_A_ROW = 4;
/** Covers the rounding in a tiny picture, and the few bytes too many that some encoders write. */
const SPARE_BYTES = 1024;
/** Data grows at most about a thousandfold as it is inflated, so a piece of this size stays under 70 MB. */
const PIECE_BYTES = 1 << 16;

interface Chunk {
  type: string;
  /** With its length, type and checksum. */
  whole: Uint8Array;
  body: Uint8Array;
}

/** The chunks up to the one that ends the picture. Whatever follows that is ignored. */
function* chunksOf(file: Uint8Array): Generator<Chunk> {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  for (let at = SIGNATURE_BYTES; at + 12 <= file.length;) {
    const end = at + 12 + view.getUint32(at);
    if (end > file.length) break;
    const type = String.fromCharCode(file[at + 4], file[at + 5], file[at + 6], file[at + 7]);
    yield { type, whole: file.subarray(at, end), body: file.subarray(at + 8, end - 4) };
    if (type === 'IEND') return;
    at = end;
  }
  throw cutShort('PNG');
}

/** The most that the pixels of a picture with this header can take once inflated. */
function mostBytesFor({ type, body }: Chunk): number {
  const samples = SAMPLES_IN_A_PIXEL[body[9]];
  if (type !== 'IHDR' || body.length !== HEADER_BYTES || samples === undefined || body[8] > 16)
    throw damaged('PNG', 'its header is not valid');
  const view = new DataView(body.buffer, body.byteOffset, body.length);
  const [width, height] = [view.getUint32(0), view.getUint32(4)];
  if (width === 0 || height === 0) throw damaged('PNG', 'it has no pixels');
  return ((width * samples * body[8]) / 8 + MOST_EXTRA_BYTES_IN_A_ROW) * height + SPARE_BYTES;
}

/** Whether data inflates to more than `most` bytes. It keeps none of them, and stops at the limit. */
async function inflatesBeyond(data: Uint8Array<ArrayBuffer>, most: number): Promise<boolean> {
  const { readable, writable } = new DecompressionStream('deflate');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  async function feed(): Promise<void> {
    for (let at = 0; at < data.length; at += PIECE_BYTES)
      await writer.write(data.subarray(at, at + PIECE_BYTES));
    await writer.close();
  }
  // The reader hears of every failure too.
  feed().catch(() => undefined);
  try {
    for (let length = 0; length <= most;) {
      const { done, value } = await reader.read();
      if (done) return false;
      length += value.length;
    }
    await reader.cancel();
    return true;
  } catch {
    throw damaged('PNG', 'its pixels cannot be decoded');
  }
}

/** Decodes a PNG whose declared size has been checked, or the still picture of an animated one. */
export async function decodePng(file: Uint8Array): Promise<Decoded> {
  const [header] = chunksOf(file);
  const most = mostBytesFor(header);
  const [plain, data] = [new Uint8Array(file.length), new Uint8Array(file.length)];
  let [headers, plainLength, dataLength] = [0, SIGNATURE_BYTES, 0];
  let exif: Uint8Array | undefined;
  plain.set(file.subarray(0, SIGNATURE_BYTES));
  for (const { type, whole, body } of chunksOf(file)) {
    if (type === 'IHDR' && ++headers > 1) throw damaged('PNG', 'it declares its size twice');
    if (type === 'eXIf') exif ??= body;
    if (!PIXEL_CHUNKS.includes(type)) continue;
    plain.set(whole, plainLength);
    plainLength += whole.length;
    if (type !== 'IDAT') continue;
    data.set(body, dataLength);
    dataLength += body.length;
  }
  // The decoder inflates all the data, however few pixels there are, which for a made-up file could take minutes.
  if (await inflatesBeyond(data.subarray(0, dataLength), most))
    throw damaged('PNG', 'it has more data than its size allows');
  return upright(await runCodec(rustPng, 'PNG', plain.subarray(0, plainLength)), orientationIn(exif));
}

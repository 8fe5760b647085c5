import { checkPixelCount } from '../picture';
import { runCodec, type Decoded } from './codec';
import * as mozjpeg from './codecs/jpeg.js';
import { orientationIn, upright } from './orientation';
import { cutShort, damaged, undecodable } from './refusals';

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
const APP1 = 0xe1;
/** Baseline, extended and progressive. The other frame headers are of lossless or arithmetic coding. */
const USUAL_FRAMES = [0xc0, 0xc1, 0xc2];
const EXIF_START = 'Exif\0\0';
/** Encoders write about ten. Each is a pass over all the pixels, so a small file of thousands would take minutes. */
const MOST_SCANS = 64;
/** Some cameras pad their data to a whole block. More than that is data for pixels that the header does not have. */
const MOST_PADDING = 4096;
/** Warnings of libjpeg about slips in a header that some cameras make, and that leave the pixels sound. */
const HARMLESS = /unknown JFIF revision|Unknown Adobe color transform|Invalid SOS parameters/;

interface Segment {
  marker: number;
  body: Uint8Array;
  /** Where it ends in the file. */
  end: number;
}

/** Whether 0xFF and this byte are something else than a segment's start: data, a restart, or filling. */
function isPassedOver(marker: number): boolean {
  return marker < 0xc0 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd7);
}

/** The segments of the main picture, up to its end marker. A thumbnail is within one, and a video after the last. */
function* segmentsOf(file: Uint8Array): Generator<Segment> {
  for (let at = file.indexOf(0xff, 2); at >= 0; at = file.indexOf(0xff, at)) {
    const marker = file[++at];
    if (isPassedOver(marker)) continue;
    if (marker === END_OF_IMAGE) return yield { marker, body: file.subarray(0, 0), end: at + 1 };
    const end = at + 1 + file[at + 1] * 256 + file[at + 2];
    if (at + 3 > file.length || end > file.length) break;
    yield { marker, body: file.subarray(at + 3, end), end };
    at = end;
  }
  throw cutShort('JPEG');
}

/** Among the sixteen markers from 0xC0, three are for tables and the rest for frame headers. */
function isFrame(marker: number): boolean {
  return marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
}

function checkFrame({ marker, body }: Segment): void {
  if (body.length < 6) throw damaged('JPEG', 'its header is incomplete');
  checkPixelCount(body[3] * 256 + body[4], body[1] * 256 + body[2]);
  const saveAs = 'PNG, or as an ordinary RGB JPEG';
  if (!USUAL_FRAMES.includes(marker)) throw undecodable('a lossless or arithmetic-coded JPEG', saveAs);
  if (body[0] === 12) throw undecodable('a 12-bit JPEG', saveAs);
  if (body[5] === 4) throw undecodable('a CMYK JPEG', saveAs);
}

/** libjpeg only warns of damage, and makes up the pixels that it lacks. A puzzle must not be read from those. */
function stopAtDamage(message: string): void {
  const padding = /(\d+) extraneous bytes/.exec(message);
  if (padding ? Number(padding[1]) <= MOST_PADDING : HARMLESS.test(message)) return;
  throw damaged('JPEG', padding ? 'it has more data than its size allows' : 'its pixels cannot be decoded');
}

/** Decodes a JPEG. Its segments are checked first, so that most bad files are refused before any work on pixels. */
export async function decodeJpeg(file: Uint8Array): Promise<Decoded> {
  let [frames, scans, length] = [0, 0, 0];
  let exif: Uint8Array | undefined;
  for (const segment of segmentsOf(file)) {
    const { marker, body, end } = segment;
    if (isFrame(marker)) {
      if (++frames > 1) throw damaged('JPEG', 'it declares its size twice');
      checkFrame(segment);
    } else if (marker === START_OF_SCAN) {
      if (++scans > MOST_SCANS) throw damaged('JPEG', `it has more than ${MOST_SCANS} scans`);
    } else if (
      marker === APP1 &&
      String.fromCharCode(...body.subarray(0, EXIF_START.length)) === EXIF_START
    ) {
      exif ??= body.subarray(EXIF_START.length);
    }
    length = end;
  }
  return upright(
    await runCodec(mozjpeg, 'JPEG', file.subarray(0, length), stopAtDamage),
    orientationIn(exif),
  );
}

import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import { imageDimensionsFromData } from 'image-dimensions';
import { checkPixelCount } from './picture';

/** A kind of picture file. `heic` stands for all HEIF files but AVIF. Later releases may know more kinds. */
export type PictureFormat =
  'png' | 'jpeg' | 'heic' | 'avif' | 'webp' | 'gif' | 'bmp' | 'tiff' | 'pdf' | 'svg';

/** What the header of a picture file says. */
export interface PictureHeader {
  format: PictureFormat;
  /** In pixels, as stored: before any EXIF rotation. Absent if the header does not tell. */
  width?: number;
  height?: number;
}

type Size = Pick<PictureHeader, 'width' | 'height'>;

/** Enough for every signature, and for the declarations and comments that an SVG starts with. */
const START_BYTES = 1024;

/**
 * How each format starts, with a byte as a character. A text may begin with the same letters, so each pattern
 * also asks for something that no puzzle text has there, most often a zero byte.
 */
const SIGNATURES: Record<PictureFormat, RegExp> = {
  png: /^\x89PNG\r\n/,
  jpeg: /^\xff\xd8\xff/,
  avif: /^\0\0..ftyp(?:avi[fso]|m(?:if|sf)1.{4}(?:.{4}){0,8}?avi[fs])/s,
  heic: /^\0\0..ftyp(?:he[iv][cxms]|m(?:if|sf)1)/s,
  webp: /^RIFF.{4}WEBPVP8.*\0/s,
  gif: /^GIF8[79]a.*\0/s,
  bmp: /^BM.{12}[^\0]\0\0\0/s,
  tiff: /^(?:II[*+]\0|MM\0[*+])/,
  pdf: /^%PDF-\d/,
  svg: /^(?:\xef\xbb\xbf)?\s*(?:<[?!][^<>]*>\s*)*<svg[\s>]/,
};

/**
 * Tells a picture file's format and size from its header, and decodes nothing. The start of a file is enough:
 * 1 kB for the format, though a JPEG's size comes only after its metadata.
 * @returns `null` for anything that is not a picture, such as a puzzle as text.
 * @throws `TOO_LARGE` if the header declares more than 50 megapixels.
 */
export function inspectPicture(bytes: Uint8Array | ArrayBuffer): PictureHeader | null {
  const file = bytesOf(bytes);
  const start = String.fromCharCode(...file.subarray(0, START_BYTES));
  const format = (Object.keys(SIGNATURES) as PictureFormat[]).find((name) => SIGNATURES[name].test(start));
  if (!format) return null;
  const { width, height } = format === 'bmp' ? bitmapSize(file) : declaredSize(file);
  if (!width || !height) return { format };
  checkPixelCount(width, height);
  return { format, width, height };
}

/** A view of a file's bytes. The tag, unlike `instanceof`, holds for a buffer from another frame. */
export function bytesOf(bytes: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (Object.prototype.toString.call(bytes) === '[object ArrayBuffer]') return new Uint8Array(bytes);
  throw new PuzzleError(
    'BAD_PICTURE',
    `A picture file is given as a Uint8Array or an ArrayBuffer, not ${quote(bytes)}.`,
  );
}

function declaredSize(file: Uint8Array): Size {
  try {
    return imageDimensionsFromData(file) ?? {};
  } catch {
    // A HEIF file with a vast list of items overflows the library's stack.
    return {};
  }
}

/** The oldest header, of 12 bytes, has 16-bit sides. In the others a height below 0 means top row first. */
function bitmapSize(file: Uint8Array): Size {
  if (file.length < 26) return {};
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  return file[14] === 12
    ? { width: view.getUint16(18, true), height: view.getUint16(20, true) }
    : { width: Math.abs(view.getInt32(18, true)), height: Math.abs(view.getInt32(22, true)) };
}

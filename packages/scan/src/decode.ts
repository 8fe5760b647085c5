import { PuzzleError } from '@puzzles/grid';
import { decodeJpeg } from './decode/jpeg';
import { decodePng } from './decode/png';
import { undecodable } from './decode/refusals';
import { bytesOf, inspectPicture, type PictureFormat } from './inspect';
import type { Picture } from './picture';

const OTHER_FORMATS: Record<Exclude<PictureFormat, 'png' | 'jpeg'>, string> = {
  avif: 'an AVIF picture',
  bmp: 'a BMP picture',
  gif: 'a GIF picture',
  heic: 'a HEIC picture',
  pdf: 'a PDF',
  svg: 'an SVG drawing',
  tiff: 'a TIFF picture',
  webp: 'a WebP picture',
};

/**
 * The pixels of a PNG or JPEG file, turned upright as its EXIF data says. It reads no file and no network.
 * @throws `TOO_LARGE` above 50 megapixels, before any decoding, and `BAD_PICTURE` for a damaged file or another format.
 */
export async function decodePicture(
  bytes: Uint8Array | ArrayBuffer,
): Promise<Picture & { data: Uint8ClampedArray }> {
  const file = bytesOf(bytes);
  const header = inspectPicture(file);
  if (header === null) {
    const found = file.length === 0 ? 'is empty' : 'is not a PNG or JPEG picture';
    throw new PuzzleError('BAD_PICTURE', `This file ${found}.`);
  }
  if (header.format === 'png') return decodePng(file);
  if (header.format === 'jpeg') return decodeJpeg(file);
  throw undecodable(OTHER_FORMATS[header.format]);
}

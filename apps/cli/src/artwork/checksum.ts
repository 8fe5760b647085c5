// Each picture holds a checksum of itself in a comment. That tells the command's own files, which it may replace,
// from other people's and from those that someone has edited since.
import { createHash } from 'node:crypto';
import type { ArtworkFormat } from './flags';

/** Each format's comment, and what it stands before. In a PDF, that place moves no object from its offset. */
const PLACES: Record<ArtworkFormat, { before: string; open: string; close: string }> = {
  svg: { before: '</svg>', open: '<!-- puzzles ', close: ' -->' },
  pdf: { before: 'startxref', open: '% puzzles ', close: '\n' },
};
const CHECKSUM_DIGITS = 16;

/** A picture with its checksum. */
export function withChecksum(picture: Buffer, format: ArtworkFormat): Buffer {
  const { before, open, close } = PLACES[format];
  const checksum = createHash('sha256').update(picture).digest('hex').slice(0, CHECKSUM_DIGITS);
  const place = picture.lastIndexOf(before);
  return Buffer.concat([
    picture.subarray(0, place),
    Buffer.from(open + checksum + close),
    picture.subarray(place),
  ]);
}

/** Whether a file is exactly as the command wrote it. */
export function hasValidChecksum(file: Buffer, format: ArtworkFormat): boolean {
  const { open, close } = PLACES[format];
  const start = file.lastIndexOf(open);
  if (start === -1) return false;
  const end = start + open.length + CHECKSUM_DIGITS + close.length;
  return withChecksum(Buffer.concat([file.subarray(0, start), file.subarray(end)]), format).equals(file);
}

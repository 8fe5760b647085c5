import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';

/** Pixels in reading order, four bytes each: red, green, blue and opacity. An `ImageData` is one. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

/** A place in a picture, in pixels from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** The most pixels that a picture may have. */
export const MAX_PIXELS = 50_000_000;

/** Refuses a size above the limit. Call it before anything is allocated for that size. */
export function checkPixelCount(width: number, height: number): void {
  if (width * height <= MAX_PIXELS) return;
  throw new PuzzleError(
    'TOO_LARGE',
    `This picture has ${width}×${height} pixels, and the limit is ${MAX_PIXELS / 1e6} megapixels. Crop it, or save it smaller.`,
  );
}

/** Refuses anything but a picture within the limit. */
export function checkPicture(picture: Picture): void {
  if (typeof picture !== 'object' || picture === null || ArrayBuffer.isView(picture) || 'then' in picture) {
    const found = ArrayBuffer.isView(picture) ? 'bytes. Decode a file first' : quote(picture);
    throw new PuzzleError('BAD_PICTURE', `A picture is { width, height, data }, not ${found}.`);
  }
  const { width, height, data } = picture;
  for (const [name, side] of Object.entries({ width, height })) {
    if (Number.isInteger(side) && side > 0) continue;
    throw new PuzzleError(
      'BAD_PICTURE',
      `A picture's ${name} is a whole number above 0, not ${quote(side)}.`,
    );
  }
  checkPixelCount(width, height);
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1) {
    throw new PuzzleError(
      'BAD_PICTURE',
      `A picture's data is a Uint8ClampedArray or a Uint8Array, not ${quote(data)}.`,
    );
  }
  if (data.length !== width * height * 4) {
    throw new PuzzleError(
      'BAD_PICTURE',
      `${width}×${height} pixels take ${width * height * 4} bytes of RGBA, but data has ${data.length}.`,
    );
  }
}

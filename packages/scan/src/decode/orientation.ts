import type { Decoded } from './codec';

const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;
/** Pixels are turned in strips of this width, so that the rows being read stay in the processor's cache. */
const STRIP = 64;

/**
 * The orientation that an EXIF block gives its main picture, or 1, upright, if it has none. A thumbnail's own is in
 * a later directory. Damaged EXIF is passed over, as viewers do, since the pixels may be sound.
 */
export function orientationIn(exif: Uint8Array | undefined): number {
  if (exif === undefined || exif.length < 8) return 1;
  const view = new DataView(exif.buffer, exif.byteOffset, exif.length);
  const littleEndian = exif[0] === 0x49;
  const directory = view.getUint32(4, littleEndian);
  if (view.getUint16(2, littleEndian) !== 42 || directory + 2 > exif.length) return 1;
  const end = Math.min(directory + 2 + view.getUint16(directory, littleEndian) * ENTRY_BYTES, exif.length);
  for (let entry = directory + 2; entry + ENTRY_BYTES <= end; entry += ENTRY_BYTES) {
    if (view.getUint16(entry, littleEndian) === ORIENTATION_TAG)
      return view.getUint16(entry + 8, littleEndian);
  }
  return 1;
}

/** A picture as it is meant to be seen, given its EXIF orientation. */
export function upright(stored: Decoded, orientation: number): Decoded {
  if (orientation < 2 || orientation > 8) return stored;
  const fromRight = [2, 3, 7, 8].includes(orientation);
  const fromBottom = [3, 4, 6, 7].includes(orientation);
  const first = (fromRight ? stored.width - 1 : 0) + (fromBottom ? (stored.height - 1) * stored.width : 0);
  const alongRow = fromRight ? -1 : 1;
  const alongColumn = fromBottom ? -stored.width : stored.width;
  // From 5 on, the stored rows are the columns.
  const [width, height, across, down] =
    orientation < 5
      ? [stored.width, stored.height, alongRow, alongColumn]
      : [stored.height, stored.width, alongColumn, alongRow];
  const source = new Int32Array(stored.data.buffer, stored.data.byteOffset, width * height);
  const target = new Int32Array(width * height);
  for (let left = 0; left < width; left += STRIP) {
    const right = Math.min(left + STRIP, width);
    for (let y = 0; y < height; y++) {
      for (let x = left; x < right; x++) target[y * width + x] = source[first + x * across + y * down];
    }
  }
  return { width, height, data: new Uint8ClampedArray(target.buffer) };
}

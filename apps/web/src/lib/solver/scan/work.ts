import { scan, straighten, type Picture, type Scanned, type ScanOptions } from '@puzzles/scan';

/** A puzzle as it was read, with its board cut out of the picture and straightened. */
export type ScannedBoard = Scanned & { straight: ReturnType<typeof straighten> };

/** The side of a straightened cell in pixels: sharp in the close-up, but less on a large board, to spare memory. */
const CELL_SIDE = 160;
const LONGEST_SIDE = 1280;

function read(picture: Picture, options: ScanOptions): ScannedBoard {
  const scanned = scan(picture, options);
  const { width, height } = scanned.puzzle;
  const side = Math.min(CELL_SIDE, Math.floor(LONGEST_SIDE / Math.max(width, height)));
  const straight = straighten(picture, scanned.corners, { width: width * side, height: height * side });
  return { ...scanned, straight };
}

/** What the scanner's worker does. Calling `load` only has the browser fetch it. */
export const work = { read, load: (): void => undefined };

export type Work = typeof work;

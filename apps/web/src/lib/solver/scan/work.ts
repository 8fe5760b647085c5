import { PuzzleError } from '@puzzles/grid';
import { scan, straighten, type Picture, type Point, type Scanned, type ScanOptions } from '@puzzles/scan';

/** A puzzle as it was read, with its board cut out of the picture and straightened. */
export type ScannedBoard = Scanned & { straight: ReturnType<typeof straighten> };

/** The side of a straightened cell in pixels: sharp in the close-up, but less on a large board, to spare memory. */
const CELL_SIDE = 160;
const LONGEST_SIDE = 1280;

/** How far around a rough frame the board is looked for, as a share of the frame's side. A tap misses by less. */
const ROUGH_MARGIN = 0.35;
const CHANNELS = 4;

type Pixels = Picture & { data: Uint8ClampedArray };

/** Looks for a board in the part of the picture around a frame, which may be off by a cell or two. */
function scanAround(picture: Pixels, frame: readonly Point[], game: ScanOptions['game']): Scanned {
  const span = (axis: keyof Point, length: number): [start: number, size: number] => {
    const places = frame.map((corner) => corner[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const margin = (high - low) * ROUGH_MARGIN;
    const start = Math.max(0, Math.floor(low - margin));
    return [start, Math.min(length, Math.ceil(high + margin)) - start];
  };
  const [[left, width], [top, height]] = [span('x', picture.width), span('y', picture.height)];
  const data = new Uint8ClampedArray(width * height * CHANNELS);
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * picture.width + left) * CHANNELS;
    data.set(picture.data.subarray(start, start + width * CHANNELS), row * width * CHANNELS);
  }
  try {
    const scanned = scan({ width, height, data }, { game });
    return { ...scanned, corners: scanned.corners.map(({ x, y }) => ({ x: x + left, y: y + top })) };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return scan(picture, { game, corners: frame });
  }
}

function read(picture: Pixels, options: ScanOptions, isRough: boolean): ScannedBoard {
  const { corners, game } = options;
  const scanned = isRough && corners ? scanAround(picture, corners, game) : scan(picture, options);
  const { width, height } = scanned.puzzle;
  const side = Math.min(CELL_SIDE, Math.floor(LONGEST_SIDE / Math.max(width, height)));
  const straight = straighten(picture, scanned.corners, { width: width * side, height: height * side });
  return { ...scanned, straight };
}

/** What the scanner's worker does. Calling `load` only has the browser fetch it. */
export const work = { read, load: (): void => undefined };

export type Work = typeof work;

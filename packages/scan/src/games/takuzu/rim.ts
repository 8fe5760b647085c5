// A large disc reaches into the place of a sign, and two of them side by side look much like an =.
import { middleOfCell, type FlatBoard } from '../../flat-board';

/** No piece reaches further from its cell's middle than this many pixels. */
const LARGEST_RADIUS = 23;
/** No sign comes nearer to it than this. */
const SMALLEST_RADIUS = 10;
/** The cosines and sines of 32°, 45° and 58°. These directions miss the signs, and only one follows the arm of an X. */
const RAYS = [
  [0.848, 0.53],
  [0.707, 0.707],
  [0.53, 0.848],
];

/** For each distance from a cell's middle, the least and greatest brightness that its piece or ground has there. */
export interface Rim {
  darkest: Float32Array;
  lightest: Float32Array;
}

function middleOfThree(a: number, b: number, c: number): number {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
}

/** The rim of a cell's piece, as seen towards its four corners. */
export function rimOf(board: FlatBoard, cell: number): Rim {
  /** The piece may be this many pixels nearer to a side than to any corner. */
  const SLACK = 1;
  const { width, light } = board;
  const middle = middleOfCell(board, cell);
  const darkest = new Float32Array(LARGEST_RADIUS + 1).fill(Infinity);
  const lightest = new Float32Array(LARGEST_RADIUS + 1).fill(-Infinity);
  for (let corner = 0; corner < 4; corner++) {
    const [across, down] = [corner % 2 === 0 ? -1 : 1, corner < 2 ? -1 : 1];
    const seen = (ray: number, radius: number): number =>
      light[
        middle + Math.floor(down * RAYS[ray][1] * radius) * width + Math.floor(across * RAYS[ray][0] * radius)
      ];
    for (let radius = SMALLEST_RADIUS; radius < LARGEST_RADIUS; radius++) {
      const value = middleOfThree(seen(0, radius), seen(1, radius), seen(2, radius));
      for (let near = radius - SLACK; near <= radius + SLACK; near++) {
        darkest[near] = Math.min(darkest[near], value);
        lightest[near] = Math.max(lightest[near], value);
      }
    }
  }
  return { darkest, lightest };
}

/** A brightness with as much of its difference from `bare` taken away as the piece accounts for. */
export function withoutRim(value: number, bare: number, { darkest, lightest }: Rim, radius: number): number {
  if (radius > LARGEST_RADIUS) return value;
  const piece = Math.min(Math.max(value, Math.min(bare, darkest[radius])), Math.max(bare, lightest[radius]));
  return bare + value - piece;
}

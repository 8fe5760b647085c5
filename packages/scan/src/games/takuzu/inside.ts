// The inside of a cell as a small picture, without its lines and the places of signs.
import { CELL, middleOfCell, type FlatBoard } from '../../flat-board';
import { lightOf, type Colour } from '../../image/colour';

/** A cell is sampled in squares of two pixels, this many each way. That leaves out its lines. */
export const SAMPLES = 18;
/** A sign reaches this many pixels into a cell, and this many each way along its side. */
const SIGN_ROOM = { into: 10, along: 10 };

/** A sample's index, and its place in pixels from the cell's middle. */
export interface Sample {
  index: number;
  x: number;
  y: number;
}

/** The samples that no sign can reach. */
export const PLACES: readonly Sample[] = Array.from({ length: SAMPLES * SAMPLES }, (_, index) => ({
  index,
  x: 2 * (index % SAMPLES) + 1 - SAMPLES,
  y: 2 * Math.floor(index / SAMPLES) + 1 - SAMPLES,
})).filter(({ x, y }) => {
  const [near, far] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
  return far < CELL / 2 - SIGN_ROOM.into || near > SIGN_ROOM.along;
});

/** Each way from the middle, the pixels that even a large disc leaves bare, and that are still clear of the lines. */
const CORNER = { from: 14, to: 20 };

/** Red, green and blue for each sample, in reading order. */
export type Inside = Float32Array;

const counts = new Uint16Array(256);

/** The median of each band at some places. */
export function usualColour(inside: Inside, places: readonly Sample[]): Colour {
  const medianOf = (band: number): number => {
    counts.fill(0);
    for (const { index } of places) counts[Math.min(255, Math.round(inside[3 * index + band]))]++;
    let value = 0;
    for (let seen = counts[0]; 2 * seen < places.length; seen += counts[value]) value++;
    return value;
  };
  return [medianOf(0), medianOf(1), medianOf(2)];
}

/** The usual colour near each corner of a cell, in reading order. */
function cornersOf(board: FlatBoard, middle: number): Colour[] {
  return [0, 1, 2, 3].map((corner) => {
    const [across, down] = [corner % 2 === 0 ? -1 : 1, corner < 2 ? -board.width : board.width];
    const start = middle + Math.min(0, across) + Math.min(0, down);
    const pixels = [];
    for (let y = CORNER.from + 1; y < CORNER.to; y += 2) {
      for (let x = CORNER.from + 1; x < CORNER.to; x += 2) pixels.push(start + y * down + x * across);
    }
    const at = pixels.sort((a, b) => board.light[a] - board.light[b])[pixels.length >> 1];
    return [board.red[at], board.green[at], board.blue[at]];
  });
}

/** The mean of the two corners that are neither the darkest nor the lightest. */
function groundOf(corners: readonly Colour[]): Colour {
  const [, a, b] = [...corners].sort((first, second) => lightOf(first) - lightOf(second));
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2];
}

/** Lifts the edge of a shadow off a cell, if evening out its corners leaves it much more like its ground. */
function evenOut(inside: Inside, corners: readonly Colour[], ground: Colour): void {
  /** Corners that differ by less than this share are evenly lit. */
  const EVEN = 0.06;
  /** The share of the difference from the ground that may be left. */
  const LEFT = 0.8;
  const [a, b, c, d] = corners.map((corner) => (corner[1] + 1) / (ground[1] + 1));
  if (Math.max(a, b, c, d) - Math.min(a, b, c, d) < EVEN) return;
  const gainAt = (x: number, y: number): number => {
    const [across, down] = [0.5 + x / (2 * SAMPLES - 2), 0.5 + y / (2 * SAMPLES - 2)];
    return (a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down;
  };
  let [before, after] = [0, 0];
  for (const { index, x, y } of PLACES) {
    before += Math.abs(inside[3 * index + 1] - ground[1]);
    after += Math.abs(inside[3 * index + 1] / gainAt(x, y) - ground[1]);
  }
  if (after > LEFT * before) return;
  for (const { index, x, y } of PLACES) {
    for (let band = 0; band < 3; band++) inside[3 * index + band] /= gainAt(x, y);
  }
}

/** Samples a cell. Its ground is taken from its corners, so that it is the same around a disc or ring of any size. */
export function sampleCell(board: FlatBoard, cell: number): { inside: Inside; ground: Colour } {
  const { width, red, green, blue } = board;
  const middle = middleOfCell(board, cell);
  const inside = new Float32Array(3 * SAMPLES * SAMPLES);
  [red, green, blue].forEach((values, band) => {
    for (const { index, x, y } of PLACES) {
      const at = middle + y * width + x;
      inside[3 * index + band] =
        (values[at] + values[at - 1] + values[at - width] + values[at - width - 1]) / 4;
    }
  });
  const corners = cornersOf(board, middle);
  const ground = groundOf(corners);
  evenOut(inside, corners, ground);
  return { inside, ground };
}

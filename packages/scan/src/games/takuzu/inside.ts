// The inside of a cell as a small picture, without its lines and the places of signs.
import { CELL, MARGIN, type FlatBoard } from '../../flat-board';
import type { Colour } from '../../marks/cell';

/** A cell is sampled in squares of two pixels, this many each way. That leaves out its lines. */
export const SAMPLES = 18;
/** A sign reaches this many pixels into a cell, and this many each way along its side. */
const SIGN_ROOM = { into: 10, along: 10 };

/** A sample's index, and its place in pixels from the cell's middle. */
export interface Place {
  index: number;
  x: number;
  y: number;
}

/** The samples that no sign can reach. */
export const PLACES: readonly Place[] = Array.from({ length: SAMPLES * SAMPLES }, (_, index) => ({
  index,
  x: 2 * (index % SAMPLES) + 1 - SAMPLES,
  y: 2 * Math.floor(index / SAMPLES) + 1 - SAMPLES,
})).filter(({ x, y }) => {
  const [near, far] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
  return far < CELL / 2 - SIGN_ROOM.into || near > SIGN_ROOM.along;
});

/** The samples at the four corners, in reading order, that even a large disc leaves bare. */
const CORNERS = [0, 1, 2, 3].map((corner) =>
  PLACES.filter(({ x, y }) => Math.abs(x) + Math.abs(y) >= 2 * SAMPLES - 4 && Number(x > 0) + 2 * Number(y > 0) === corner),
);

/** Red, green and blue for each sample, in reading order. */
export type Inside = Float32Array;

const counts = new Uint16Array(256);

/** The median of each band at some places. */
export function usualColour(inside: Inside, places: readonly Place[]): Colour {
  const medianOf = (band: number): number => {
    counts.fill(0);
    for (const { index } of places) counts[Math.min(255, Math.round(inside[3 * index + band]))]++;
    let value = 0;
    for (let seen = counts[0]; 2 * seen < places.length; seen += counts[value]) value++;
    return value;
  };
  return [medianOf(0), medianOf(1), medianOf(2)];
}

/** Lifts the edge of a shadow off a cell, if evening out its corners leaves it much more like its ground. */
function evenOut(inside: Inside, ground: Colour): void {
  /** Corners that differ by less than this share are evenly lit. */
  const EVEN = 0.06;
  /** The share of the difference from the ground that may be left. */
  const LEFT = 0.8;
  const green = (corner: number): number => CORNERS[corner].reduce((total, { index }) => total + inside[3 * index + 1], 1) / CORNERS[corner].length;
  const [a, b, c, d] = [0, 1, 2, 3].map((corner) => green(corner) / (ground[1] + 1));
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

/** Samples a cell. */
export function insideOf({ columns, width, red, green, blue }: FlatBoard, cell: number, ground: Colour): Inside {
  const middleX = MARGIN + (cell % columns) * CELL + CELL / 2;
  const middleY = MARGIN + Math.floor(cell / columns) * CELL + CELL / 2;
  const inside = new Float32Array(3 * SAMPLES * SAMPLES);
  [red, green, blue].forEach((values, band) => {
    for (const { index, x, y } of PLACES) {
      const at = (middleY + y) * width + middleX + x;
      inside[3 * index + band] = (values[at] + values[at - 1] + values[at - width] + values[at - width - 1]) / 4;
    }
  });
  evenOut(inside, ground);
  return inside;
}

import { CELL, MARGIN, type FlatBoard } from '../../flat-board';
import type { Cell, Colour } from '../../marks/cell';
import { colourGap, lightOf, median, medianColour } from './colours';

/** A cell is sampled in squares of two pixels, this many each way. That leaves out its lines. */
export const SAMPLES = 18;
/** A sign reaches this many pixels into a cell, and this many each way along its side. */
const SIGN_ROOM = { into: 10, along: 10 };
/** The radii in pixels of a cell's body, most of which a disc fills, and of its core, which a ring leaves bare. */
const RADIUS = { body: 15, core: 7 };
/** The strength of a figure is that of this many samples: fewer than a thin 1 has, and more than a speck. */
const STRONGEST = 8;

/** What the inside of one cell looks like, whatever it may mean. */
export interface Look {
  ground: Colour;
  /** The usual colour around the middle, which is that of a tile or a disc even if it bears a lock. */
  body: Colour;
  /** The usual colour at the very middle. */
  core: Colour;
  /** The usual colour of the figure. */
  ink: Colour;
  /** What stands on the ground: three bands to a sample, less the ground, as shares of the cell's white. */
  figure: Float32Array;
  /** The figure's contrast, which is near 1 for black on white. */
  strength: number;
  /** The longer side of the figure's box, as a share of the cell's side. */
  extent: number;
  /** The share of the cell's inside that the figure covers. */
  cover: number;
  /** The share of the figure that misses itself when turned half round. A crescent has most. */
  lopsidedness: number;
}

/** The places of the samples that no sign can reach, in pixels from the cell's middle. */
const PLACES = Array.from({ length: SAMPLES * SAMPLES }, (_, index) => ({
  index,
  x: 2 * (index % SAMPLES) + 1 - SAMPLES,
  y: 2 * Math.floor(index / SAMPLES) + 1 - SAMPLES,
})).filter(({ x, y }) => {
  const [near, far] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
  return far < CELL / 2 - SIGN_ROOM.into || near > SIGN_ROOM.along;
});

type Place = (typeof PLACES)[number];

const within = (radius: number): Place[] => PLACES.filter(({ x, y }) => x * x + y * y <= radius * radius);
/** Every other sample is enough for a median. */
const BODY = within(RADIUS.body).filter(({ x, y }) => (x + y) % 4 === 0);
const CORE = within(RADIUS.core);

function samplesOf({ columns, width, red, green, blue }: FlatBoard, cell: number): Colour[] {
  const middleX = MARGIN + (cell % columns) * CELL + CELL / 2;
  const middleY = MARGIN + Math.floor(cell / columns) * CELL + CELL / 2;
  const mean = (band: Float32Array, at: number): number =>
    (band[at] + band[at - 1] + band[at - width] + band[at - width - 1]) / 4;
  const samples = new Array<Colour>(SAMPLES * SAMPLES);
  for (const { index, x, y } of PLACES) {
    const at = (middleY + y) * width + middleX + x;
    samples[index] = [mean(red, at), mean(green, at), mean(blue, at)];
  }
  return samples;
}

function outlineOf(inked: readonly Place[]): Pick<Look, 'extent' | 'cover' | 'lopsidedness'> {
  if (inked.length === 0) return { extent: 0, cover: 0, lopsidedness: 0 };
  const [xs, ys] = [inked.map(({ x }) => x), inked.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const taken = new Set(inked.map(({ index }) => index));
  const opposite = ((top + bottom) / 2 + SAMPLES - 1) * SAMPLES + (left + right) / 2 + SAMPLES - 1;
  return {
    extent: (Math.max(right - left, bottom - top) + 2) / CELL,
    cover: inked.length / PLACES.length,
    lopsidedness: inked.filter(({ index }) => !taken.has(opposite - index)).length / inked.length,
  };
}

function lookOf(samples: readonly Colour[], ground: Colour, leastWhite: number): Look {
  /** A pale filling inside a dark outline is part of the figure. */
  const INKED_SHARE = 0.4;
  /** Below this contrast there is no figure worth measuring. */
  const FAINTEST = 0.04;
  const gaps = new Float32Array(SAMPLES * SAMPLES);
  let white = Math.max(leastWhite, lightOf(ground));
  for (const { index } of PLACES) {
    gaps[index] = colourGap(samples[index], ground);
    white = Math.max(white, lightOf(samples[index]));
  }
  const figure = new Float32Array(3 * SAMPLES * SAMPLES);
  for (const { index } of PLACES) {
    for (let band = 0; band < 3; band++)
      figure[3 * index + band] = (samples[index][band] - ground[band]) / white;
  }
  const strongest = gaps.slice().sort()[gaps.length - STRONGEST];
  const least = Math.max(strongest * INKED_SHARE, FAINTEST * white);
  const inked = PLACES.filter(({ index }) => gaps[index] > least);
  const usual = (places: readonly Place[]): Colour => medianColour(places.map(({ index }) => samples[index]));
  return {
    ground,
    body: usual(BODY),
    core: usual(CORE),
    ink: inked.length > 0 ? usual(inked) : ground,
    figure,
    strength: strongest / white,
    ...outlineOf(inked),
  };
}

/** The look of each cell. */
export function looksOf(board: FlatBoard, cells: readonly Cell[]): Look[] {
  /** On a dark board, noise in an empty cell must not be measured against that cell's own black. */
  const DARKEST_WHITE = 110;
  const usualLight = median(cells.map(({ ground }) => lightOf(ground)));
  const leastWhite = usualLight < DARKEST_WHITE ? DARKEST_WHITE : DARKEST_WHITE / 2;
  return cells.map(({ ground }, cell) => lookOf(samplesOf(board, cell), ground, leastWhite));
}

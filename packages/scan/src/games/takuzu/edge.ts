import { signPlaces } from '@puzzles/grid/internal';
import { CELL, middleOfCell, type FlatBoard } from '../../flat-board';
import { clamp } from '../../statistics';
import { rimOf, withoutRim } from './rim';

/** An edge is looked at this many pixels each way from its middle. */
export const REACH = 17;
export const SIDE = 2 * REACH;
/** Between these distances from its middle, an edge shows its bare line: past any sign, and short of a crossing. */
const BARE = { from: 13, to: 18, across: 7 };
/** The line lies within this many pixels of where the lattice has it. */
const LINE_SLACK = 4;

/** The middle of the side that two cells share, turned so that its line is upright. */
export interface EdgeImage {
  /** The cell with the lower index comes first. */
  cells: [number, number];
  /** Whether the line is upright on the board too. */
  upright: boolean;
  /** The brightness, in reading order. */
  light: Float32Array;
  /** The brightness across the bare line. */
  profile: Float32Array;
  /** The brightness that the two grounds would have without the line. */
  grounds: Float32Array;
}

/** A step from one cell's ground to the other's, placed where the profile changes most. */
function groundsOf(profile: Float32Array): Float32Array {
  const [before, after] = [profile[REACH - LINE_SLACK - 3], profile[REACH + LINE_SLACK + 2]];
  let [total, moment] = [0, 0];
  for (let x = REACH - LINE_SLACK; x <= REACH + LINE_SLACK; x++) {
    const change = (profile[x] - profile[x - 1]) * (profile[x] - profile[x - 1]);
    total += change;
    moment += change * x;
  }
  const middle = total > 0 ? moment / total : REACH;
  return profile.map((_, x) => before + (after - before) * clamp((x + 1.5 - middle) / 2, 0, 1));
}

/** The distance of each of an edge's pixels from the middle of the cell that it lies in. */
const RADII = Uint8Array.from({ length: SIDE * SIDE }, (_, at) => {
  const [x, y] = [CELL / 2 - Math.abs((at % SIDE) + 0.5 - REACH), Math.floor(at / SIDE) + 0.5 - REACH];
  return Math.round(Math.sqrt(x * x + y * y));
});

/** Where an edge is on a flat board: the pixel after its middle both ways, and the steps across and along its line. */
interface EdgePlace {
  cells: [number, number];
  middle: number;
  across: number;
  along: number;
}

function placesOf({ columns, rows, width }: FlatBoard): EdgePlace[] {
  return signPlaces({ width: columns, height: rows }).map(([cell, other]) => {
    const [across, along] = other < cell + columns ? [1, width] : [width, 1];
    const middle = middleOfCell({ columns, width }, cell) + (CELL / 2) * across;
    return { cells: [cell, other], middle, across, along };
  });
}

function edgeAt(board: FlatBoard, { cells, middle, across, along }: EdgePlace): EdgeImage {
  const rims = cells.map((cell) => rimOf(board, cell));
  const start = middle - REACH * across;
  const light = new Float32Array(SIDE * SIDE);
  const profile = new Float32Array(SIDE);
  for (let x = 0; x < SIDE; x++) {
    // Further from the line a disc may cover the ground, so the profile goes on as it was.
    const column = start + Math.min(Math.max(x, REACH - BARE.across), REACH + BARE.across - 1) * across;
    let total = 0;
    for (let y = BARE.from; y < BARE.to; y++)
      total += board.light[column + y * along] + board.light[column - (y + 1) * along];
    profile[x] = total / (2 * (BARE.to - BARE.from));
    const rim = rims[x < REACH ? 0 : 1];
    for (let y = 0, at = x; y < SIDE; y++, at += SIDE) {
      light[at] = withoutRim(
        board.light[start + x * across + (y - REACH) * along],
        profile[x],
        rim,
        RADII[at],
      );
    }
  }
  return { cells, upright: across === 1, light, profile, grounds: groundsOf(profile) };
}

/** How much the brightness changes along the middle of an edge. A bare line changes only by noise. */
function variationAlong(light: Float32Array, { middle, across, along }: Omit<EdgePlace, 'cells'>): number {
  /** Every sign has ink this close to the line, and few pieces have. */
  const NEAR = { across: 4, along: 11 };
  let total = 0;
  for (let x = -NEAR.across; x < NEAR.across; x++) {
    let values = 0;
    for (let y = -NEAR.along; y < NEAR.along; y++) {
      const value = light[middle + x * across + y * along];
      values += value;
      total += value * value;
    }
    total -= (values * values) / (2 * NEAR.along);
  }
  return Math.sqrt(Math.max(0, total) / (4 * NEAR.across * NEAR.along));
}

/** How many levels the middle of an edge is from its bare line, whatever stands there. */
export function inkOn({ light, profile }: EdgeImage): number {
  /** Half the side of a usual sign, in pixels. */
  const NEAR = 6;
  let total = 0;
  for (let y = REACH - NEAR; y < REACH + NEAR; y++) {
    for (let x = REACH - NEAR; x < REACH + NEAR; x++) total += Math.abs(light[y * SIDE + x] - profile[x]);
  }
  return total / (4 * NEAR * NEAR);
}

/** The inner edges that may have something on them, in the order in which a puzzle lists its signs. */
export function markedEdges(board: FlatBoard): EdgeImage[] {
  /** A marked edge varies by more than so many levels, and so many times as much as the first quartile of all edges. */
  const MARKED = { levels: 2, times: 1.6 };
  const places = placesOf(board);
  const variations = places.map((place) => variationAlong(board.light, place));
  const least = Math.max(
    MARKED.levels,
    MARKED.times * Float64Array.from(variations).sort()[variations.length >> 2],
  );
  return places
    .filter((_, at) => variations[at] > least)
    .map((place) => edgeAt(board, place))
    .filter(
      ({ light }) => variationAlong(light, { middle: REACH * SIDE + REACH, across: 1, along: SIDE }) > least,
    );
}

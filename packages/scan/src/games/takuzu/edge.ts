import { CELL, MARGIN, type FlatBoard } from '../../flat-board';
import { median } from './colours';
import { rimOf, withoutRim, type Rim } from './rim';

/** An edge is looked at this many pixels each way from its middle. */
export const REACH = 17;
export const SIDE = 2 * REACH;
/** Between these distances from its middle, an edge shows its bare line: past any sign, and short of a crossing. */
const BARE = { from: 13, to: 18, across: 7 };
/** The line lies within this many pixels of where the lattice has it. */
const LINE_SLACK = 4;

/** The middle of the side that two cells share, turned so that its line is upright. */
export interface Edge {
  /** The lower first. */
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
  return profile.map((_, x) => before + (after - before) * Math.min(1, Math.max(0, (x + 1.5 - middle) / 2)));
}

/** The distance of each of an edge's pixels from the middle of the cell that it lies in. */
const RADII = Uint8Array.from({ length: SIDE * SIDE }, (_, at) => {
  const [x, y] = [CELL / 2 - Math.abs((at % SIDE) + 0.5 - REACH), Math.floor(at / SIDE) + 0.5 - REACH];
  return Math.round(Math.sqrt(x * x + y * y));
});

function edgeAt(board: FlatBoard, rims: readonly Rim[], cell: number, upright: boolean): Edge {
  const { columns, width } = board;
  const next = cell + (upright ? 1 : columns);
  const left = MARGIN + (cell % columns) * CELL + (upright ? CELL : CELL / 2);
  const top = MARGIN + Math.floor(cell / columns) * CELL + (upright ? CELL / 2 : CELL);
  const [across, along] = upright ? [1, width] : [width, 1];
  const start = top * width + left - REACH * across;
  const light = new Float32Array(SIDE * SIDE);
  const profile = new Float32Array(SIDE);
  for (let x = 0; x < SIDE; x++) {
    // Further from the line a disc may cover the ground, so the profile goes on as it was.
    const column = start + Math.min(Math.max(x, REACH - BARE.across), REACH + BARE.across - 1) * across;
    let total = 0;
    for (let y = BARE.from; y < BARE.to; y++)
      total += board.light[column + y * along] + board.light[column - (y + 1) * along];
    profile[x] = total / (2 * (BARE.to - BARE.from));
    const rim = rims[x < REACH ? cell : next];
    for (let y = 0, at = x; y < SIDE; y++, at += SIDE) {
      light[at] = withoutRim(
        board.light[start + x * across + (y - REACH) * along],
        profile[x],
        rim,
        RADII[at],
      );
    }
  }
  return { cells: [cell, next], upright, light, profile, grounds: groundsOf(profile) };
}

/** Every inner edge, in the order in which a puzzle lists its signs. */
export function edgesOf(board: FlatBoard): Edge[] {
  const { columns, rows } = board;
  const rims = Array.from({ length: columns * rows }, (_, cell) => rimOf(board, cell));
  return rims.flatMap((_, cell) => [
    ...(cell % columns < columns - 1 ? [edgeAt(board, rims, cell, true)] : []),
    ...(cell < columns * (rows - 1) ? [edgeAt(board, rims, cell, false)] : []),
  ]);
}

/** How much the brightness changes along the middle of an edge. A bare line changes only by noise. */
export function unrestOf({ light }: Edge): number {
  /** Every sign has ink this close to the line, and few pieces have. */
  const NEAR = { across: 4, along: 11 };
  let total = 0;
  for (let x = REACH - NEAR.across; x < REACH + NEAR.across; x++) {
    let [values, squares] = [0, 0];
    for (let y = REACH - NEAR.along; y < REACH + NEAR.along; y++) {
      values += light[y * SIDE + x];
      squares += light[y * SIDE + x] * light[y * SIDE + x];
    }
    total += squares - (values * values) / (2 * NEAR.along);
  }
  return Math.sqrt(Math.max(0, total) / (4 * NEAR.across * NEAR.along));
}

/** The usual brightness beside an edge's line. */
export function groundLightOf({ grounds }: Edge): number {
  return median([grounds[0], grounds[SIDE - 1]]);
}

import { CELL, type FlatBoard } from '../../flat-board';
import { lightOf, type Colour } from '../../image/colour';
import { median } from '../../statistics';
import { PLACES, sampleCell, SAMPLES, usualColour, type Inside, type Sample } from './inside';

/** The radii in pixels of a cell's body, most of which a disc fills, and of its core, which a ring leaves bare. */
const RADIUS = { body: 15, core: 7 };
/** Even a thin crescent comes within this many pixels of the middle. */
const CENTRAL = 12;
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
  /** Whether it lies on all four diagonals, as a disc or a ring does, and what spills over from signs does not. */
  surrounds: boolean;
  /** Whether any of it lies near the middle. */
  central: boolean;
}

const within = (radius: number): Sample[] => PLACES.filter(({ x, y }) => x * x + y * y <= radius * radius);
/** Every other sample is enough for a median. */
const BODY = within(RADIUS.body).filter(({ x, y }) => (x + y) % 4 === 0);
const CORE = within(RADIUS.core);

function outlineOf(
  inked: readonly Sample[],
): Pick<Look, 'extent' | 'cover' | 'lopsidedness' | 'surrounds' | 'central'> {
  if (inked.length === 0) return { extent: 0, cover: 0, lopsidedness: 0, surrounds: false, central: false };
  const [xs, ys] = [inked.map(({ x }) => x), inked.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const diagonal = inked.filter(({ x, y }) => Math.abs(Math.abs(x) - Math.abs(y)) <= 2);
  const taken = new Set(inked.map(({ index }) => index));
  const opposite = ((top + bottom) / 2 + SAMPLES - 1) * SAMPLES + (left + right) / 2 + SAMPLES - 1;
  return {
    extent: (Math.max(right - left, bottom - top) + 2) / CELL,
    surrounds: new Set(diagonal.map(({ x, y }) => Math.sign(x) + 2 * Math.sign(y))).size === 4,
    central: inked.some(({ x, y }) => x * x + y * y <= CENTRAL * CENTRAL),
    cover: inked.length / PLACES.length,
    lopsidedness: inked.filter(({ index }) => !taken.has(opposite - index)).length / inked.length,
  };
}

function lookOf(inside: Inside, ground: Colour, leastWhite: number): Look {
  /** A pale filling inside a dark outline is part of the figure. */
  const INKED_SHARE = 0.4;
  /** Below this contrast there is no figure worth measuring. */
  const FAINTEST = 0.04;
  const figure = new Float32Array(inside.length);
  const gaps = new Float32Array(SAMPLES * SAMPLES);
  let white = Math.max(leastWhite, lightOf(ground));
  for (const { index } of PLACES) {
    let [squares, total] = [0, 0];
    for (let band = 0, at = 3 * index; band < 3; band++, at++) {
      figure[at] = inside[at] - ground[band];
      squares += figure[at] * figure[at];
      total += inside[at];
    }
    gaps[index] = Math.sqrt(squares / 3);
    white = Math.max(white, total / 3);
  }
  for (let at = 0; at < figure.length; at++) figure[at] /= white;
  const marked = PLACES.filter(({ index }) => gaps[index] > FAINTEST * white);
  const strongest =
    Float32Array.from(marked, ({ index }) => gaps[index]).sort()[marked.length - STRONGEST] ?? 0;
  const inked = strongest > 0 ? marked.filter(({ index }) => gaps[index] > strongest * INKED_SHARE) : [];
  return {
    ground,
    body: usualColour(inside, BODY),
    core: usualColour(inside, CORE),
    ink: inked.length > 0 ? usualColour(inside, inked) : ground,
    figure,
    strength: strongest / white,
    ...outlineOf(inked),
  };
}

/** A look whose figure is dark if it was light, so that a character compares alike on any ground. */
export function inOneInk(look: Look): Look {
  return lightOf(look.ink) > lightOf(look.ground)
    ? { ...look, figure: look.figure.map((value) => -value) }
    : look;
}

/** A look with nothing at the very middle of its figure. */
export function withoutCore(look: Look): Look {
  const figure = look.figure.slice();
  for (const { index } of CORE) figure.fill(0, 3 * index, 3 * index + 3);
  return { ...look, figure };
}

/** The look of each cell. */
export function looksOf(board: FlatBoard): Look[] {
  /** On a dark board, noise in an empty cell must not be measured against that cell's own black. */
  const DARKEST_WHITE = 110;
  const cells = Array.from({ length: board.columns * board.rows }, (_, cell) => sampleCell(board, cell));
  const usualLight = median(cells.map(({ ground }) => lightOf(ground)));
  const leastWhite = usualLight < DARKEST_WHITE ? DARKEST_WHITE : DARKEST_WHITE / 2;
  return cells.map(({ inside, ground }) => lookOf(inside, ground, leastWhite));
}

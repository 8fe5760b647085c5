import { CELL } from '../flat-board';
import { CORE, EDGE_ZONE, type Ink } from './ink';
import { AREA, MIDDLE, type Box } from './patch';

/** The pieces of ink that make up a cell's main mark. */
export interface Shape extends Box {
  /** The strength of its strongest ink. */
  peak: number;
  /** The sum of its ink. */
  mass: number;
  /** The sum of the other ink in the cell, away from the edges, such as further notes. */
  otherMass: number;
}

interface Piece extends Box {
  label: number;
  /** One of its pixels. */
  start: number;
  mass: number;
  /** Its mass, with ink near the middle counting most. */
  weight: number;
  /** How near it comes to the middle, across or down, in pixels. */
  nearest: number;
}

/** Ink weaker than this is noise. */
export const FAINTEST = 0.06;
/** A shape's outline is at this share of its peak: under a half, so that thin strokes stay joined. */
const OUTLINE = 0.38;
/** Ink this close to the edge is what a slanting line leaves, and would join things that are apart. */
const RIM = 3;
/** The widest gap that a lost hairline leaves between pieces of a glyph, as a share of its height. */
const WIDEST_GAP = 0.22;
/** A hairline that blur has all but wiped out still has this share of the peak. */
const HAIRLINE = 0.13;
/** The widest gap between pieces that such a hairline links, or between the two sides of a 0. */
const WIDEST_LINKED_GAP = 0.42;
/** Pieces that have this share of their height in common are the two sides of one glyph. */
const ABREAST = 0.8;
/** A piece beside a glyph is a speck if it has less than this share of the glyph's ink. */
const SPECK = 0.05;
/** Blur carries the ink of a dropped piece this far beyond its outline, in pixels. */
const HALO = 2;

/** The largest ring comes this near to the middle, across or down. A line or an outline stays farther out. */
const OUTERMOST = 16;

const FROM_MIDDLE = Float32Array.from({ length: AREA }, (_, at) =>
  Math.max(Math.abs((at % CELL) - MIDDLE), Math.abs(Math.floor(at / CELL) - MIDDLE)),
);
const CENTRALITY = FROM_MIDDLE.map((out) => Math.min(1, Math.max(0.05, (20 - out) / 12)));
const NEIGHBOURS = [-CELL - 1, -CELL, -CELL + 1, -1, 1, CELL - 1, CELL, CELL + 1];
const ON_RIM = -1;
const UNLABELLED = Int16Array.from({ length: AREA }, (_, at) => {
  const [x, y] = [at % CELL, Math.floor(at / CELL)];
  return Math.min(x, y, CELL - 1 - x, CELL - 1 - y) < RIM ? ON_RIM : 0;
});

const labels = new Int16Array(AREA);
const stack = new Int16Array(AREA);

/** The strongest ink in the core, as a mean of four pixels, so that noise counts for less. */
function peakOf(ink: Ink): number {
  let peak = 0;
  for (let index = 0; index < CORE.length; index++) {
    const at = CORE[index];
    const sum = ink[at] + ink[at + 1] + ink[at + CELL] + ink[at + CELL + 1];
    if (sum > peak) peak = sum;
  }
  return peak / 4;
}

function pieceAt(ink: Ink, start: number, least: number, label: number): Piece {
  let [left, top, right, bottom, mass, weight, nearest] = [CELL, CELL, 0, 0, 0, 0, CELL];
  labels[start] = label;
  stack[0] = start;
  for (let size = 1; size > 0;) {
    const at = stack[--size];
    const y = (at / CELL) | 0;
    const x = at - y * CELL;
    if (x < left) left = x;
    if (x >= right) right = x + 1;
    if (y < top) top = y;
    if (y >= bottom) bottom = y + 1;
    if (FROM_MIDDLE[at] < nearest) nearest = FROM_MIDDLE[at];
    mass += ink[at];
    weight += ink[at] * CENTRALITY[at];
    for (let side = 0; side < NEIGHBOURS.length; side++) {
      const next = at + NEIGHBOURS[side];
      if (labels[next] !== 0 || ink[next] < least) continue;
      labels[next] = label;
      stack[size++] = next;
    }
  }
  return { left, top, right, bottom, label, start, mass, weight, nearest };
}

function piecesOf(ink: Ink, least: number): Piece[] {
  labels.set(UNLABELLED);
  const pieces: Piece[] = [];
  for (let at = 0; at < AREA; at++) {
    if (ink[at] >= least && labels[at] === 0) pieces.push(pieceAt(ink, at, least, pieces.length + 1));
  }
  return pieces;
}

/** Whether ink runs on into the next cell, as a pen's stroke does, and a glyph seldom. */
function leavesCell({ left, top, right, bottom }: Box): boolean {
  return Math.min(left, top, CELL - right, CELL - bottom) <= RIM;
}

/** Whether a piece comes in from outside and stays near the edge, as a sign or a bit of a line does. */
function belongsToEdge({ left, top, right, bottom, nearest }: Piece): boolean {
  const reaches = (from: number, to: number): boolean =>
    to <= EDGE_ZONE - RIM || (from <= RIM && to <= EDGE_ZONE + RIM);
  return (
    nearest > OUTERMOST ||
    reaches(left, right) ||
    reaches(top, bottom) ||
    reaches(CELL - right, CELL - left) ||
    reaches(CELL - bottom, CELL - top)
  );
}

const linked = new Uint8Array(AREA);

/** Marks the pixels that faint ink links to a piece. */
function traceLinks(ink: Ink, { start }: Piece, least: number): void {
  linked.fill(0);
  linked[start] = 1;
  stack[0] = start;
  for (let size = 1; size > 0;) {
    const at = stack[--size];
    for (let side = 0; side < NEIGHBOURS.length; side++) {
      const next = at + NEIGHBOURS[side];
      if (linked[next] === 1 || ink[next] < least || FROM_MIDDLE[next] === MIDDLE) continue;
      linked[next] = 1;
      stack[size++] = next;
    }
  }
}

function joins(shape: Shape, piece: Piece): boolean {
  const across = Math.max(piece.left - shape.right, shape.left - piece.right);
  const down = Math.max(piece.top - shape.bottom, shape.top - piece.bottom);
  const isStroke =
    leavesCell(piece) && Math.max(piece.right - piece.left, piece.bottom - piece.top) > CELL / 2;
  if (isStroke && !leavesCell(shape)) return false;
  if (across < 0 && down < 0) return true;
  if (piece.mass < SPECK * shape.mass) return false;
  const height = Math.max(shape.bottom, piece.bottom) - Math.min(shape.top, piece.top);
  if (linked[piece.start] === 1 || -down >= ABREAST * height)
    return Math.max(across, down) <= WIDEST_LINKED_GAP * height;
  // With no trace of a hairline, pieces must lie side by side, or close above each other.
  if (down < 0) return across <= WIDEST_GAP * height && -down > (piece.bottom - piece.top) / 2;
  return across <= 0 && down <= (WIDEST_GAP / 2) * height;
}

/** Wipes the pieces that are not kept, with their blurred rims. */
function wipe(ink: Ink, dropped: readonly Piece[], kept: ReadonlySet<number>): void {
  for (const { left, top, right, bottom, label } of dropped) {
    for (let y = top; y < bottom; y++) {
      for (let at = y * CELL + left; at < y * CELL + right; at++) {
        if (labels[at] !== label) continue;
        ink[at] = 0;
        for (const step of NEIGHBOURS) {
          for (let far = 1; far <= HALO; far++)
            if (!kept.has(labels[at + far * step])) ink[at + far * step] = 0;
        }
      }
    }
  }
}

/** Finds the main mark in a cell's ink, and wipes the rest from it. */
export function isolateShape(ink: Ink): Shape | null {
  const peak = peakOf(ink);
  if (peak < FAINTEST) return null;
  const pieces = piecesOf(ink, OUTLINE * peak);
  const claimOf = (piece: Piece): number => piece.weight / (leavesCell(piece) ? 2 : 1);
  const inner = pieces.filter((piece) => !belongsToEdge(piece)).sort((a, b) => claimOf(b) - claimOf(a));
  if (inner.length === 0) return null;
  const { left, top, right, bottom, mass, label } = inner[0];
  const shape: Shape = { left, top, right, bottom, peak, mass, otherMass: 0 };
  const kept = new Set([label]);
  if (inner.length > 1) traceLinks(ink, inner[0], HAIRLINE * peak);
  for (let before = 0; before < kept.size;) {
    before = kept.size;
    for (const piece of inner) {
      if (kept.has(piece.label) || !joins(shape, piece)) continue;
      kept.add(piece.label);
      shape.left = Math.min(shape.left, piece.left);
      shape.top = Math.min(shape.top, piece.top);
      shape.right = Math.max(shape.right, piece.right);
      shape.bottom = Math.max(shape.bottom, piece.bottom);
      shape.mass += piece.mass;
    }
  }
  for (const piece of inner) if (!kept.has(piece.label) && !leavesCell(piece)) shape.otherMass += piece.mass;
  const near = (piece: Piece): boolean =>
    piece.top < shape.bottom + 2 * RIM && piece.bottom > shape.top - 2 * RIM;
  wipe(
    ink,
    pieces.filter((piece) => !kept.has(piece.label) && near(piece)),
    kept,
  );
  return shape;
}

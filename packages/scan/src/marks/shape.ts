import { CELL } from '../flat-board';
import { clamp } from '../statistics';
import { CORE, EDGE_ZONE, type Ink } from './ink';
import { AREA, MIDDLE, type Box } from './patch';

/** The blots of ink that make up a cell's main mark. */
export interface Shape extends Box {
  /** The strength of its strongest ink. */
  peak: number;
  /** The sum of its ink. */
  mass: number;
  /** The sum of the other ink in the cell, away from the edges, such as further notes. */
  otherMass: number;
}

/** A connected area of ink. */
interface Blot extends Box {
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
/** The widest gap that a lost hairline leaves between blots of a glyph, as a share of its height. */
const WIDEST_GAP = 0.22;
/** A hairline that blur has all but wiped out still has this share of the peak. */
const HAIRLINE = 0.13;
/** The widest gap between blots that such a hairline links, or between the two sides of a 0. */
const WIDEST_LINKED_GAP = 0.42;
/** Blots that have this share of their height in common are the two sides of one glyph. */
const ABREAST = 0.8;
/** A blot beside a glyph is a speck if it has less than this share of the glyph's ink. */
const SPECK = 0.05;
/** Blur carries the ink of a dropped blot this far beyond its outline, in pixels. */
const HALO = 2;

/** The largest ring comes this near to the middle, across or down. A line or an outline stays farther out. */
const OUTERMOST = 16;
/** Ink counts in full up to `full` pixels from the middle, and then falls towards `none`, but keeps the `least` share. */
const CENTRAL = { full: 8, none: 20, least: 0.05 };

const FROM_MIDDLE = Float32Array.from({ length: AREA }, (_, at) =>
  Math.max(Math.abs((at % CELL) - MIDDLE), Math.abs(Math.floor(at / CELL) - MIDDLE)),
);
const CENTRALITY = FROM_MIDDLE.map((out) =>
  clamp((CENTRAL.none - out) / (CENTRAL.none - CENTRAL.full), CENTRAL.least, 1),
);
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

function blotAt(ink: Ink, start: number, least: number, label: number): Blot {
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

function blotsOf(ink: Ink, least: number): Blot[] {
  labels.set(UNLABELLED);
  const blots: Blot[] = [];
  for (let at = 0; at < AREA; at++) {
    if (ink[at] >= least && labels[at] === 0) blots.push(blotAt(ink, at, least, blots.length + 1));
  }
  return blots;
}

/** Whether ink runs on into the next cell, as a pen's stroke does, and a glyph seldom. */
function leavesCell({ left, top, right, bottom }: Box): boolean {
  return Math.min(left, top, CELL - right, CELL - bottom) <= RIM;
}

/** Whether a blot comes in from outside and stays near the edge, as a sign or a bit of a line does. */
function belongsToEdge({ left, top, right, bottom, nearest }: Blot): boolean {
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

/** Marks the pixels that faint ink links to a blot. */
function traceLinks(ink: Ink, { start }: Blot, least: number): void {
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

function joins(shape: Shape, blot: Blot): boolean {
  const across = Math.max(blot.left - shape.right, shape.left - blot.right);
  const down = Math.max(blot.top - shape.bottom, shape.top - blot.bottom);
  const isStroke = leavesCell(blot) && Math.max(blot.right - blot.left, blot.bottom - blot.top) > CELL / 2;
  if (isStroke && !leavesCell(shape)) return false;
  if (across < 0 && down < 0) return true;
  if (blot.mass < SPECK * shape.mass) return false;
  const height = Math.max(shape.bottom, blot.bottom) - Math.min(shape.top, blot.top);
  if (linked[blot.start] === 1 || -down >= ABREAST * height)
    return Math.max(across, down) <= WIDEST_LINKED_GAP * height;
  // With no trace of a hairline, blots must lie side by side, or close above each other.
  if (down < 0) return across <= WIDEST_GAP * height && -down > (blot.bottom - blot.top) / 2;
  return across <= 0 && down <= (WIDEST_GAP / 2) * height;
}

/** Wipes the blots that are not kept, with their blurred rims. */
function wipe(ink: Ink, dropped: readonly Blot[], kept: ReadonlySet<number>): void {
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
  const blots = blotsOf(ink, OUTLINE * peak);
  const scoreOf = (blot: Blot): number => blot.weight / (leavesCell(blot) ? 2 : 1);
  const inner = blots.filter((blot) => !belongsToEdge(blot)).sort((a, b) => scoreOf(b) - scoreOf(a));
  if (inner.length === 0) return null;
  const { left, top, right, bottom, mass, label } = inner[0];
  const shape: Shape = { left, top, right, bottom, peak, mass, otherMass: 0 };
  const kept = new Set([label]);
  if (inner.length > 1) traceLinks(ink, inner[0], HAIRLINE * peak);
  for (let before = 0; before < kept.size;) {
    before = kept.size;
    for (const blot of inner) {
      if (kept.has(blot.label) || !joins(shape, blot)) continue;
      kept.add(blot.label);
      shape.left = Math.min(shape.left, blot.left);
      shape.top = Math.min(shape.top, blot.top);
      shape.right = Math.max(shape.right, blot.right);
      shape.bottom = Math.max(shape.bottom, blot.bottom);
      shape.mass += blot.mass;
    }
  }
  for (const blot of inner) if (!kept.has(blot.label) && !leavesCell(blot)) shape.otherMass += blot.mass;
  const near = (blot: Blot): boolean =>
    blot.top < shape.bottom + 2 * RIM && blot.bottom > shape.top - 2 * RIM;
  wipe(
    ink,
    blots.filter((blot) => !kept.has(blot.label) && near(blot)),
    kept,
  );
  return shape;
}

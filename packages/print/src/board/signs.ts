import type { Sign } from '@puzzles/games';
import { ringThickness } from './look';
import { GREY, type Segment, type Shape } from '../shape';

/** A sign, and the middle of the border on which it stands. */
export interface PlacedSign extends Sign {
  x: number;
  y: number;
  /** Whether that border is upright, as it is between two cells of a row. */
  upright: boolean;
}

/** How large the pieces of a board with signs are, beside those of other boards. */
export const PIECE_SCALE = 0.88;
/** Half of a sign's width: so many points plus a share of the cell's side, but at `most` that share of it. */
const REACH = { points: 1.1, share: 0.085, most: 0.15 };
/** The gap between a sign and the cell line on each side of it, as a share of the cell's side. */
const LINE_GAP = 0.1;
/** The measures of = and ×, as shares of the reach. */
const STROKE = { barLength: 0.88, barOffset: 0.48, arm: 0.76, thickness: 0.34 };
/** The ring around a sign: its radius as a share of the reach, and its thickness as a share of the cell's side. */
const RING = { radius: 1.55, thickness: 0.028 };

/** Half of a sign's width. In a small cell it takes a larger share, to stay legible. */
function reachOf(side: number): number {
  return Math.min(side * REACH.most, REACH.points + side * REACH.share);
}

/**
 * Both ends of a sign's border, which stop `clearance` further from it than usual. A line through the middle would
 * turn = into ≠, and × into a star.
 */
export function borderAround({ x, y, upright }: PlacedSign, side: number, clearance: number): Segment[] {
  const far = side / 2;
  const near = Math.min(far, reachOf(side) + side * LINE_GAP + clearance);
  return [-1, 1].map((way) =>
    upright ? [x, y + way * near, x, y + way * far] : [x + way * near, y, x + way * far, y],
  );
}

function strokesOf({ x, y, same }: PlacedSign, reach: number, thickness: number): Segment[] {
  // The slanted strokes stop short, or × would look larger than =.
  const [across, down] = same
    ? [reach * STROKE.barLength, Math.max(reach * STROKE.barOffset, thickness)]
    : [reach * STROKE.arm, reach * STROKE.arm];
  return [-1, 1].map((way) => [x - across, y + way * down, x + across, y + (same ? way : -way) * down]);
}

/** Signs as strokes, which unlike characters are centred and equally heavy whatever font the viewer has. */
export function drawSigns(signs: readonly PlacedSign[], side: number, thinnest = 0): Shape[] {
  if (signs.length === 0) return [];
  const reach = reachOf(side);
  const thickness = Math.max(thinnest, reach * STROKE.thickness);
  const segments = signs.flatMap((sign) => strokesOf(sign, reach, thickness));
  return [{ kind: 'lines', segments, thickness, grey: GREY.ink }];
}

/** A ring around each sign that a hint uses, to paint before the signs. */
export function ringSigns(signs: readonly PlacedSign[], side: number, thinnest = 0): Shape[] {
  const radius = reachOf(side) * RING.radius + thinnest / 2;
  const thickness = ringThickness(side * RING.thickness, radius, thinnest);
  return signs.map(({ x, y }) => ({ kind: 'circle', x, y, radius, thickness, grey: GREY.paper }));
}

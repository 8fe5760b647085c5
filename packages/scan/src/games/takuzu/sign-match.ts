import { REACH, SIDE, type Edge } from './edge';
import { FORMS, type SignShape, type SignSize } from './sign-shapes';

/** A sign may lie this many pixels from the middle of its edge. */
const SLACK = 4;
/** Noise of this many levels is added to every square, so that nothing fits a square that holds next to nothing. */
const NOISE = 1.5;

/** How well one drawing matches an edge. */
export interface Match {
  /** The share that it explains of what the line and the grounds leave unexplained. */
  fit: number;
  /** The brightness of its ink, less that of its ground. */
  ink: number;
}

/** The best match of each form, in the order of `FORMS`. */
export type Matches = Match[];

/** A square of an edge, without all that the line and the grounds explain. */
interface Remainder {
  values: Float32Array;
  energy: number;
  /** What was taken out of each row, as vectors of length 1 at right angles to each other. */
  removed: Float32Array[];
}

function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

/**
 * The ways in which the rows of a square may look without a sign. The line and the grounds come in any strength,
 * since a sign may stand on the line, on a gap in it, or on a chip that hides both.
 */
function backgroundsOf({ light, profile, grounds }: Edge, left: number, top: number, side: number): Float32Array[] {
  /** A line or a step weaker than this many levels is noise. */
  const FAINTEST = 2;
  // What runs on past both ends of the square is no sign either.
  const ends = new Float32Array(side);
  for (let x = 0; x < side; x++) ends[x] = (light[(top - 1) * SIDE + left + x] + light[(top + side) * SIDE + left + x]) / 2;
  const flat = new Float32Array(side).fill(1 / Math.sqrt(side));
  const basis: Float32Array[] = [flat];
  for (const vector of [profile.slice(left, left + side), grounds.slice(left, left + side), ends]) {
    for (const other of basis) {
      const shared = dot(vector, other);
      for (let x = 0; x < side; x++) vector[x] -= shared * other[x];
    }
    const length = Math.sqrt(dot(vector, vector));
    if (length <= FAINTEST * Math.sqrt(side)) continue;
    for (let x = 0; x < side; x++) vector[x] /= length;
    basis.push(vector);
  }
  return basis;
}

function remainderOf({ light }: Edge, left: number, top: number, removed: Float32Array[]): Remainder {
  const side = removed[0].length;
  const values = new Float32Array(side * side);
  const means = new Float32Array(side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) means[x] += light[(top + y) * SIDE + left + x] / side;
  }
  const background = new Float32Array(side);
  for (const vector of removed) {
    const amount = dot(means, vector);
    for (let x = 0; x < side; x++) background[x] += amount * vector[x];
  }
  for (let y = 0, at = 0; y < side; y++) {
    for (let x = 0; x < side; x++) values[at++] = light[(top + y) * SIDE + left + x] - background[x];
  }
  return { values, energy: dot(values, values) + NOISE * NOISE * values.length, removed };
}

function matchOf({ values, energy, removed }: Remainder, shape: SignShape): Match {
  let own = shape.energy;
  for (const vector of removed) {
    const shared = dot(shape.columnTotals, vector);
    own -= (shared * shared) / vector.length;
  }
  const overlap = dot(values, shape.ink);
  return { fit: (overlap * overlap) / (own * energy), ink: overlap / own };
}

/** The place near an edge's middle about which it mirrors best both ways, as every sign does. */
export function middleOf({ light, profile }: Edge): { x: number; y: number } {
  /** Half the side of the square that is mirrored. */
  const HALF = 7;
  const rest = light.map((value, at) => value - profile[at % SIDE]);
  let best = { x: 0, y: 0, score: -Infinity };
  for (let y = -SLACK; y <= SLACK; y++) {
    for (let x = -SLACK; x <= SLACK; x++) {
      const middle = (REACH + y) * SIDE + REACH + x;
      let score = 0;
      for (let down = 0; down < HALF; down++) {
        const [above, below] = [middle - (down + 1) * SIDE, middle + down * SIDE];
        for (let out = 0; out < HALF; out++) {
          score += rest[above - out - 1] * rest[below + out] + rest[above + out] * rest[below - out - 1];
        }
      }
      if (score > best.score) best = { x, y, score };
    }
  }
  return best;
}

/** The best match of each form at one size, within a pixel of `middle`, in dark ink and in light ink. */
export function matchesOf(
  edge: Edge,
  middle: { x: number; y: number },
  { half, shapes }: SignSize,
): [Matches, Matches] {
  const none = (): Matches => FORMS.map(() => ({ fit: 0, ink: 0 }));
  const best: [Matches, Matches] = [none(), none()];
  for (let x = Math.max(middle.x - 1, -SLACK); x <= Math.min(middle.x + 1, SLACK); x++) {
    
    for (let y = Math.max(middle.y - 1, -SLACK); y <= Math.min(middle.y + 1, SLACK); y++) {
      const [left, top] = [REACH + x - half, REACH + y - half];
const remainder = remainderOf(edge, left, top, backgroundsOf(edge, left, top, 2 * half));
      for (const shape of shapes) {
        const match = matchOf(remainder, shape);
        const [matches, form] = [best[match.ink < 0 ? 0 : 1], FORMS.indexOf(shape.form)];
        if (match.fit > matches[form].fit) matches[form] = match;
      }
    }
  }
  return best;
}

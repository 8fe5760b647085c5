import type { Point } from '../picture';
import type { Axis } from './block';
import type { Seed } from './seeds';

/** A point of the picture that lies on a numbered line. */
export interface Sighting {
  axis: Axis;
  line: number;
  point: Point;
  weight: number;
}

const TERMS = 10;
/**
 * How strongly each term is held to that of a flat sheet seen from above, against sightings of weight 1.
 * Without this, the first few sightings would bend the sheet at will.
 */
const STIFFNESS = [1e-4, 1e-2, 1e-2, 3, 3, 3, 1000, 1000, 1000, 1000];

/**
 * The shape of the paper: which line numbers belong to each point of the picture. Each number is a cubic
 * of the point's place, which follows both perspective and a bent page. The seed's top left corner is (0, 0).
 */
export class Sheet {
  private readonly origin: Point;
  private readonly right: Point;
  private readonly down: Point;
  private cubics: Float64Array[] = [flatCubic(0), flatCubic(1)];

  constructor({ corners: [a, b, c, d], columns, rows }: Seed) {
    this.origin = { x: (3 * a.x + b.x - c.x + d.x) / 4, y: (3 * a.y + b.y - c.y + d.y) / 4 };
    this.right = { x: (b.x - a.x + c.x - d.x) / 2 / columns, y: (b.y - a.y + c.y - d.y) / 2 / columns };
    this.down = { x: (d.x - a.x + c.x - b.x) / 2 / rows, y: (d.y - a.y + c.y - b.y) / 2 / rows };
  }

  /** Takes the shape that fits these sightings best. */
  fit(sightings: readonly Sighting[]): void {
    this.cubics = ([0, 1] as const).map((axis) => {
      const flat = flatCubic(axis);
      const equations = STIFFNESS.map((stiffness, term) => {
        const equation = new Float64Array(TERMS + 1);
        equation[term] = stiffness;
        equation[TERMS] = stiffness * flat[term];
        return equation;
      });
      for (const sighting of sightings) {
        if (sighting.axis !== axis) continue;
        const terms = this.termsAt(sighting.point);
        for (let row = 0; row < TERMS; row++) {
          const weighted = sighting.weight * terms[row];
          for (let column = 0; column < TERMS; column++) equations[row][column] += weighted * terms[column];
          equations[row][TERMS] += weighted * sighting.line;
        }
      }
      return solved(equations);
    });
  }

  /** The number, with its fraction, of the line through a point. */
  lineAt(axis: Axis, point: Point): number {
    const terms = this.termsAt(point);
    let line = 0;
    for (let term = 0; term < TERMS; term++) line += terms[term] * this.cubics[axis][term];
    return line;
  }

  /** Where two lines cross, or `null` if that is beyond where the shape makes sense. */
  pointAt(column: number, row: number): Point | null {
    let p = column;
    let q = row;
    for (let round = 0; round < 12; round++) {
      const [u, up, uq] = valueAndSlopes(this.cubics[0], p, q);
      const [v, vp, vq] = valueAndSlopes(this.cubics[1], p, q);
      const area = up * vq - uq * vp;
      if (!(area > 0.1 && area < 10)) return null;
      if (Math.abs(column - u) + Math.abs(row - v) < 1e-4) {
        const { origin, right, down } = this;
        return { x: origin.x + p * right.x + q * down.x, y: origin.y + p * right.y + q * down.y };
      }
      p += ((column - u) * vq - (row - v) * uq) / area;
      q += ((row - v) * up - (column - u) * vp) / area;
    }
    return null;
  }

  private termsAt({ x, y }: Point): number[] {
    const { origin, right, down } = this;
    const area = right.x * down.y - right.y * down.x;
    const p = ((x - origin.x) * down.y - (y - origin.y) * down.x) / area;
    const q = ((y - origin.y) * right.x - (x - origin.x) * right.y) / area;
    return [1, p, q, p * p, p * q, q * q, p * p * p, p * p * q, p * q * q, q * q * q];
  }
}

function flatCubic(axis: Axis): Float64Array {
  const cubic = new Float64Array(TERMS);
  cubic[1 + axis] = 1;
  return cubic;
}

function valueAndSlopes(c: Float64Array, p: number, q: number): [number, number, number] {
  return [
    c[0] +
      p * (c[1] + p * (c[3] + p * c[6] + q * c[7]) + q * c[4]) +
      q * (c[2] + q * (c[5] + p * c[8] + q * c[9])),
    c[1] + 2 * c[3] * p + c[4] * q + 3 * c[6] * p * p + 2 * c[7] * p * q + c[8] * q * q,
    c[2] + c[4] * p + 2 * c[5] * q + c[7] * p * p + 2 * c[8] * p * q + 3 * c[9] * q * q,
  ];
}

/** Gaussian elimination. The stiffness keeps every pivot above zero, so no rows need swapping. */
function solved(equations: Float64Array[]): Float64Array {
  equations.forEach((pivot, term) => {
    for (const equation of equations) {
      if (equation === pivot) continue;
      const factor = equation[term] / pivot[term];
      for (let column = term; column <= TERMS; column++) equation[column] -= factor * pivot[column];
    }
  });
  return Float64Array.from(equations, (equation, term) => equation[TERMS] / equation[term]);
}

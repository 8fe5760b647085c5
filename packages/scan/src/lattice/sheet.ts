import type { Point } from '../picture';
import { clamp } from '../statistics';
import { AXES, type Axis } from './block';
import { LeastSquares } from './least-squares';
import type { StartCell } from './start-cells';

/** A point of the picture that lies on a numbered line. */
export interface LinePoint {
  axis: Axis;
  line: number;
  point: Point;
  weight: number;
}

/** How far a point of weight 1 is usually off, as a share of a cell. */
const USUAL_ERROR = 0.02;
/** The perspective of a sheet seen from straight above, and the cubics of one that is not bent. */
const FROM_ABOVE = [0, 1, 0, 0, 0, 1, 0, 0];
const UNBENT = [
  [0, 1, 0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 1, 0, 0, 0, 0, 0, 0, 0],
];

/** The usual size of each factor of the fit. The last three grow with the share of the picture that a cell takes. */
const USUAL = { shift: 1, scale: 0.15, slant: 0.02, tilt: 0.3, square: 0.06, cube: 0.12 };
/** That share is kept within these limits. */
const CELL_SHARE = { least: 0.035, most: 0.12 };
/** `pointAt` searches for at most so many rounds, to within this share of a cell. */
const SEARCH = { rounds: 12, precision: 1e-4 };
/** The perspective is not believed where it makes a cell this many times as large or as small as the start cell's. */
const MOST_AREA_RATIO = 5;

/** The stiffness that keeps a factor near this size. Without it, a fit to the first few points could take any shape. */
const stiffnessFor = (size: number): number => (USUAL_ERROR * USUAL_ERROR) / (size * size);

/**
 * The shape of the paper: which line numbers belong to each point of the picture. A perspective takes the point
 * to a flat sheet, and a cubic for each axis bends that a little. The start cell's top left corner is (0, 0).
 */
export class Sheet {
  private readonly origin: Point;
  private readonly right: Point;
  private readonly down: Point;
  private readonly stiffness: { perspective: number[]; bend: number[] };
  private perspective = FROM_ABOVE;
  private cubics = UNBENT;

  constructor({ corners: [a, b, c, d], columns, rows, cellSize }: StartCell, longSide: number) {
    this.origin = { x: (3 * a.x + b.x - c.x + d.x) / 4, y: (3 * a.y + b.y - c.y + d.y) / 4 };
    this.right = { x: (b.x - a.x + c.x - d.x) / 2 / columns, y: (b.y - a.y + c.y - d.y) / 2 / columns };
    this.down = { x: (d.x - a.x + c.x - b.x) / 2 / rows, y: (d.y - a.y + c.y - b.y) / 2 / rows };
    // The more of the view a cell takes up, the more it may differ from the next.
    const share = clamp(cellSize / longSide, CELL_SHARE.least, CELL_SHARE.most);
    const [tilt, square, cube] = [USUAL.tilt * share, USUAL.square * share, USUAL.cube * share * share].map(
      stiffnessFor,
    );
    // A start cell's sides give its slant well, but its size only up to the width of its lines.
    const [shift, scale, slant] = [USUAL.shift, USUAL.scale, USUAL.slant].map(stiffnessFor);
    this.stiffness = {
      perspective: [shift, scale, slant, shift, slant, scale, tilt, tilt],
      bend: [shift, slant, slant, square, square, square, cube, cube, cube, cube],
    };
  }

  /** Takes the shape that fits these points best. */
  fit(points: readonly LinePoint[]): void {
    const perspective = new LeastSquares(this.stiffness.perspective, FROM_ABOVE);
    for (const { axis, line, point, weight } of points) {
      const { x, y } = this.inStartCells(point);
      const terms =
        axis === 0 ? [1, x, y, 0, 0, 0, -line * x, -line * y] : [0, 0, 0, 1, x, y, -line * x, -line * y];
      perspective.add(terms, line, weight);
    }
    this.perspective = perspective.solve();
    const bends = AXES.map((axis) => new LeastSquares(this.stiffness.bend, UNBENT[axis]));
    for (const { axis, line, point, weight } of points) {
      const { x, y } = this.onFlatSheet(point);
      bends[axis].add(
        [1, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y],
        line,
        weight,
      );
    }
    this.cubics = bends.map((bend) => bend.solve());
  }

  /** The number, with its fraction, of the line through a point. */
  lineAt(axis: Axis, point: Point): number {
    const { x, y } = this.onFlatSheet(point);
    return cubicAt(this.cubics[axis], x, y);
  }

  /** Where two lines cross, or `null` if that is beyond where the shape makes sense. */
  pointAt(column: number, row: number): Point | null {
    let u = column;
    let v = row;
    // The bend is slight, so taking off what is left of the error soon finds the point of the flat sheet.
    for (let round = 0; round < SEARCH.rounds; round++) {
      const across = column - cubicAt(this.cubics[0], u, v);
      const down = row - cubicAt(this.cubics[1], u, v);
      if (Math.abs(across) + Math.abs(down) < SEARCH.precision) return this.inPicture(u, v);
      u += across;
      v += down;
    }
    return null;
  }

  /** A point's distance from the start cell's corner, in cells. */
  private inStartCells({ x, y }: Point): Point {
    const { origin, right, down } = this;
    const area = right.x * down.y - right.y * down.x;
    return {
      x: ((x - origin.x) * down.y - (y - origin.y) * down.x) / area,
      y: ((y - origin.y) * right.x - (x - origin.x) * right.y) / area,
    };
  }

  private onFlatSheet(point: Point): Point {
    const { x, y } = this.inStartCells(point);
    const f = this.perspective;
    const depth = 1 + f[6] * x + f[7] * y;
    return { x: (f[0] + f[1] * x + f[2] * y) / depth, y: (f[3] + f[4] * x + f[5] * y) / depth };
  }

  private inPicture(u: number, v: number): Point | null {
    const { origin, right, down, perspective: f } = this;
    const [a, b, c, d] = [f[1] - u * f[6], f[2] - u * f[7], f[4] - v * f[6], f[5] - v * f[7]];
    const area = a * d - b * c;
    if (!(area > 1 / MOST_AREA_RATIO && area < MOST_AREA_RATIO)) return null;
    const x = ((u - f[0]) * d - (v - f[3]) * b) / area;
    const y = ((v - f[3]) * a - (u - f[0]) * c) / area;
    return { x: origin.x + x * right.x + y * down.x, y: origin.y + x * right.y + y * down.y };
  }
}

function cubicAt(c: readonly number[], x: number, y: number): number {
  return (
    c[0] +
    x * (c[1] + x * (c[3] + x * c[6] + y * c[7]) + y * c[4]) +
    y * (c[2] + y * (c[5] + x * c[8] + y * c[9]))
  );
}

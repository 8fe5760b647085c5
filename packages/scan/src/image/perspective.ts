import type { Point } from '../picture';

/** Where a place on a flat sheet is seen in a picture. */
export type Perspective = (across: number, down: number) => Point;

/** The perspective that takes the corners of the unit square to these, clockwise from the top left. */
export function perspectiveOf([a, b, c, d]: readonly Point[]): Perspective {
  const skewX = a.x - b.x + c.x - d.x;
  const skewY = a.y - b.y + c.y - d.y;
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skewX * (d.y - c.y) - (d.x - c.x) * skewY) / area;
  const h = ((b.x - c.x) * skewY - skewX * (b.y - c.y)) / area;
  return (across, down) => {
    const depth = g * across + h * down + 1;
    return {
      x: ((b.x - a.x + g * b.x) * across + (d.x - a.x + h * d.x) * down + a.x) / depth,
      y: ((b.y - a.y + g * b.y) * across + (d.y - a.y + h * d.y) * down + a.y) / depth,
    };
  };
}

/** The distance between two points. It avoids `Math.hypot`, whose last digit differs between JavaScript engines. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

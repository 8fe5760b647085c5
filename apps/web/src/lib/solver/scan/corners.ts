// The four corners that the reader puts on a board, in the picture's pixels.
import type { Point } from '@puzzles/scan';

interface Size {
  width: number;
  height: number;
}

/** The side of the first square, as a share of the picture's shorter side. */
const FIRST_SHARE = 0.7;

/** A square in the middle, for a picture in which no board was found. */
export function firstCorners({ width, height }: Size): Point[] {
  const reach = (Math.min(width, height) * FIRST_SHARE) / 2;
  const [left, right] = [width / 2 - reach, width / 2 + reach];
  const [top, bottom] = [height / 2 - reach, height / 2 + reach];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function keptInside({ x, y }: Point, { width, height }: Size): Point {
  return { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
}

export function middleOf(corners: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4;
  return { x: mean('x'), y: mean('y') };
}

/** The corners moved together. They stop when one reaches the picture's edge, so that they keep their shape. */
export function shifted(corners: readonly Point[], by: Point, { width, height }: Size): Point[] {
  const allowed = (axis: keyof Point, length: number): number => {
    const places = corners.map((corner) => corner[axis]);
    return Math.max(-Math.min(...places), Math.min(length - Math.max(...places), by[axis]));
  };
  const [right, down] = [allowed('x', width), allowed('y', height)];
  return corners.map(({ x, y }) => ({ x: x + right, y: y + down }));
}

/** Clockwise from the top left, whichever handle was dragged to which corner. */
export function inOrder(corners: readonly Point[]): Point[] {
  const middle = middleOf(corners);
  const angle = ({ x, y }: Point): number => Math.atan2(y - middle.y, x - middle.x);
  const round = corners.toSorted((a, b) => angle(a) - angle(b));
  const sums = round.map(({ x, y }) => x + y);
  const first = sums.indexOf(Math.min(...sums));
  return [...round.slice(first), ...round.slice(0, first)];
}

/** The same places once a picture of this size is turned a quarter clockwise. */
export function turnedCorners(corners: readonly Point[], { height }: Size): Point[] {
  return inOrder(corners.map(({ x, y }) => ({ x: height - y, y: x })));
}

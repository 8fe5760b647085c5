// Lengths are in points, unless a name says otherwise.

export const POINTS_PER_INCH = 72;
export const POINTS_PER_MM = POINTS_PER_INCH / 25.4;

/** The side of the smallest cell that a person can write in. */
export const WRITABLE_MM = 6;

/** A length in millimetres, rounded down to a tenth, so that a cell that is too small never reads as large enough. */
export function inMillimetres(points: number): number {
  return Math.floor((points / POINTS_PER_MM) * 10) / 10;
}

import type { Picture, Point } from '../picture';

const BYTES_PER_PIXEL = 4;

/**
 * The rectangle around some points, and its top left corner in the picture. It is larger on each side by `margin`, a
 * share of its width or height. It is `null` if all of it lies outside the picture.
 */
export function cropAround(
  picture: Picture,
  points: readonly Point[],
  margin: number,
): { part: Picture; origin: Point } | null {
  const span = (axis: keyof Point, length: number): [start: number, size: number] => {
    const places = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const extra = (high - low) * margin;
    const start = Math.max(0, Math.floor(low - extra));
    return [start, Math.min(length, Math.ceil(high + extra)) - start];
  };
  const [[left, width], [top, height]] = [span('x', picture.width), span('y', picture.height)];
  if (width <= 0 || height <= 0) return null;
  const rowBytes = width * BYTES_PER_PIXEL;
  const data = new Uint8Array(rowBytes * height);
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * picture.width + left) * BYTES_PER_PIXEL;
    data.set(picture.data.subarray(start, start + rowBytes), row * rowBytes);
  }
  return { part: { width, height, data }, origin: { x: left, y: top } };
}

import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import type { Picture, Point } from './picture';

/**
 * Checks four corners, and gives them clockwise. The first stays first, so a list that runs the other way round
 * means the same board and never its mirror image.
 */
export function readCorners(corners: unknown, { width, height }: Picture): Point[] {
  if (!Array.isArray(corners) || corners.length !== 4) {
    const found = Array.isArray(corners) ? `${corners.length} of them` : quote(corners);
    throw new PuzzleError('BAD_OPTION', `corners must be four points, not ${found}.`);
  }
  const points = Array.from(corners, (corner: Partial<Point> | undefined, index): Point => {
    const { x, y } = corner ?? {};
    if (typeof x !== 'number' || typeof y !== 'number' || !Number.isFinite(x + y)) {
      throw new PuzzleError('BAD_OPTION', `Corner ${index + 1} must be { x, y }, with two numbers.`);
    }
    // A board that a tight crop has cut may have a corner a little outside.
    if (Math.abs(x - width / 2) > width || Math.abs(y - height / 2) > height) {
      throw new PuzzleError(
        'BAD_OPTION',
        `Corner ${index + 1} (${x}, ${y}) is far outside the ${width}×${height} picture.`,
      );
    }
    return { x, y };
  });
  const turns = points.map((a, index) => {
    const [b, c] = [points[(index + 1) % 4], points[(index + 2) % 4]];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
  });
  if (turns.every((turn) => turn >= 1)) return points;
  if (turns.every((turn) => turn <= -1)) return [points[0], points[3], points[2], points[1]];
  throw new PuzzleError(
    'BAD_OPTION',
    'These corners do not go round a board. Give them in this order: top left, top right, bottom right, bottom left.',
  );
}

import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import { readCorners } from './corners';
import { perspectiveOf } from './image/perspective';
import { Pyramid } from './image/pyramid';
import { warped } from './image/warp';
import { checkPicture, checkPixelCount, type Picture, type Point } from './picture';

/**
 * The part of a picture between four corners, as if seen from straight above, at a size in pixels.
 * Show it beside a scanned puzzle, so that people can compare the two.
 * @throws `BAD_PICTURE`, `BAD_OPTION` or `TOO_LARGE`.
 */
export function straighten(
  picture: Picture,
  corners: readonly Point[],
  size: { width: number; height: number },
): Picture & { data: Uint8ClampedArray } {
  checkPicture(picture);
  const seen = perspectiveOf(readCorners(corners, picture));
  const [width, height] = (['width', 'height'] as const).map((name) => {
    const side = size?.[name];
    if (Number.isInteger(side) && side > 0) return side;
    throw new PuzzleError(
      'BAD_OPTION',
      `The size's ${name} must be a whole number above 0, not ${quote(side)}.`,
    );
  });
  checkPixelCount(width, height);
  return warped(new Pyramid(picture), { width, height }, ({ x, y }) => seen(x / width, y / height));
}

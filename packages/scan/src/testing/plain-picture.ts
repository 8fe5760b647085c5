// The plainest picture of a puzzle, for tests of what lies around the scanner. It imports no workspace package, since
// the test of a git install runs before they are built.
import { jpegOf, pngData, pngHeader, pngOf } from './picture-files';

/** A proper Takuzu. */
export const PICTURED = '1 1 . .\n0 0 1 1\n1 0 . 0\n0 1 0 .';
/** In pixels. As much paper lies around the board. */
const CELL = 40;

/** A square Takuzu, given as rows of 1, 0 and dots, drawn in discs and rings: the rows of its grey values. */
export function plainGreys(text = PICTURED): number[][] {
  const rows = text.split('\n').map((row) => row.split(' '));
  const side = (rows.length + 2) * CELL;
  function isInk(x: number, y: number): boolean {
    if (Math.min(x, y) < CELL || Math.max(x, y) > side - CELL + 1) return false;
    if (x % CELL < 2 || y % CELL < 2) return true;
    const given = rows[Math.floor(y / CELL) - 1][Math.floor(x / CELL) - 1];
    const radius = Math.hypot((x % CELL) - 20.5, (y % CELL) - 20.5);
    return radius < 13 && (given === '1' || (given === '0' && radius > 10.5));
  }
  const places = [...Array(side).keys()];
  return places.map((y) => places.map((x) => (isInk(x, y) ? 0 : 255)));
}

/** The same as files. */
export async function plainPicture(text = PICTURED): Promise<{ png: Buffer; jpeg: Buffer }> {
  const greys = plainGreys(text).map((row) => row.map((grey) => [grey]));
  const side = greys.length;
  const data = Uint8ClampedArray.from(greys.flat(2).flatMap((grey) => [grey, grey, grey, 255]));
  return {
    png: pngOf(pngHeader(side, side), pngData(greys)),
    jpeg: await jpegOf({ width: side, height: side, data }),
  };
}

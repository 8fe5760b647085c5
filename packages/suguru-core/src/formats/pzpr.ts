import { badText, quote } from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import { checkedDimensions, puzzleWithin } from './borders';

function givenOf(cell: string): number | null {
  if (cell === '.') return null;
  if (/^[1-9]\d?$/.test(cell)) return Number(cell);
  if (cell === '-') throw badText(undefined, 'unknownGiven');
  throw cell === '#' || cell === 'x'
    ? badText(undefined, 'holes')
    : badText(undefined, 'notGiven', quote(cell));
}

/**
 * Reads a file of puzz.link's editor. It has the game, the height and the width, a line each. Rows of
 * borders between columns follow, then of borders between rows, then of givens, and then the player's entries.
 */
export function readPzprFile([, name = '', ...rest]: readonly string[]): Puzzle {
  if (name.trim() !== 'suguru') throw badText(undefined, 'otherPuzzle', quote(name.trim()));
  const [[height] = [], [width] = [], ...rows] = rest.map((line) => line.trim().split(/[ _]+/));
  const damaged = badText(undefined, 'damagedId', 'puzz.link', 'This pzprv3 file is cut short or mistyped.');
  if (!/^\d+x\d+$/.test(`${width}x${height}`)) throw damaged;
  const dimensions = checkedDimensions(Number(width), Number(height));
  const take = (count: number, length: number): string[] => {
    const taken = rows.splice(0, count);
    if (taken.length < count || taken.some((row) => row.length !== length)) throw damaged;
    return taken.flat();
  };
  const [across, down] = [
    take(dimensions.height, dimensions.width - 1),
    take(dimensions.height - 1, dimensions.width),
  ].map((sides) => {
    if (sides.some((side) => side !== '0' && side !== '1')) throw damaged;
    return sides.map((side) => side === '1');
  });
  return puzzleWithin(
    dimensions,
    { across, down },
    take(dimensions.height, dimensions.width).map(givenOf),
    'puzz.link',
  );
}

// Puts signs that were written in any order on a puzzle.
import { cellName } from '@puzzles/grid';
import { badText } from '@puzzles/grid/internal';
import { shareASide, type Sign } from '../../signs';

/** A sign, with its cells in either order, and the line on which it was written. */
export type WrittenSign = Sign & { line: number };

/** Each sign once. Cells that share no side, and two different signs in one place, are refused. */
export function distinctSigns(written: readonly WrittenSign[], width: number): Sign[] {
  const signs = new Map<string, Sign>();
  for (const { cells, same, line } of written) {
    const [low, high] = [Math.min(...cells), Math.max(...cells)];
    const [one, other] = cells.map((cell) => cellName(cell, width));
    if (!shareASide(width, low, high)) throw badText(line, 'signApart', one, other);
    const place = `${low},${high}`;
    if (signs.get(place)?.same === !same) throw badText(line, 'signsDiffer', one, other);
    signs.set(place, { cells, same });
  }
  return [...signs.values()];
}

// The signs of a puzzle as plain data: their form, their order and where they can stand.
import { cellName, PuzzleError } from '@puzzles/grid';
import { quote, type Sides } from '@puzzles/grid/internal';

/** A sign between two cells that share a side: `=` if they hold the `same` kind, and `×` if they differ. */
export interface Sign {
  /** The lower cell comes first. */
  cells: readonly [number, number];
  /** True for `=`. */
  same: boolean;
}

function byCells(one: Sign, other: Sign): number {
  return one.cells[0] - other.cells[0] || one.cells[1] - other.cells[1];
}

/** The fields of a puzzle for these rules, from signs in any order. */
export function extraRules(
  signs: readonly Sign[] = [],
  extraDisc = false,
): { signs?: Sign[]; extraDisc?: true } {
  const sorted = signs
    .map(({ cells, same }): Sign => ({ cells: [Math.min(...cells), Math.max(...cells)], same }))
    .sort(byCells);
  return { ...(sorted.length > 0 && { signs: sorted }), ...(extraDisc && { extraDisc }) };
}

/** Refuses malformed `signs` and `extraDisc`. The sides must have been checked. */
export function checkExtraRules({
  width,
  height,
  signs = [],
  extraDisc = false,
}: Sides & { signs?: readonly Sign[]; extraDisc?: boolean }): void {
  const refuse = (message: string): never => {
    throw new PuzzleError('BAD_PUZZLE', message);
  };
  const isCell = (cell: number): boolean => Number.isInteger(cell) && cell >= 0 && cell < width * height;
  if (typeof extraDisc !== 'boolean') refuse(`extraDisc must be true or left out, not ${quote(extraDisc)}.`);
  if (!Array.isArray(signs as unknown)) refuse(`signs must be an array, not ${quote(signs)}.`);
  for (let index = 0; index < signs.length; index++) {
    const { cells, same } = signs[index] ?? {};
    if (
      !Array.isArray(cells) ||
      cells.length !== 2 ||
      !isCell(cells[0]) ||
      !isCell(cells[1]) ||
      typeof same !== 'boolean'
    )
      refuse(`signs[${index}] must have two cells of the board in cells, and true or false in same.`);
    const [low, high] = cells;
    const order = index > 0 ? byCells(signs[index - 1], signs[index]) : -1;
    const fault =
      high < low || order > 0
        ? 'is out of order: signs are sorted, each with its lower cell first'
        : order === 0
          ? 'is there twice'
          : high !== low + width &&
            (high !== low + 1 || high % width === 0) &&
            'joins cells that share no side';
    if (fault) refuse(`The sign between ${cellName(low, width)} and ${cellName(high, width)} ${fault}.`);
  }
}

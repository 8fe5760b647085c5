// A puzzle's signs and extra disc as plain data: their form, their order and their checks.
import { cellName, PuzzleError } from '@puzzles/grid';
import { quote, suitsExtraDisc, type Sides } from '@puzzles/grid/internal';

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

/** Whether a value is a sign whose cells are on a board of `cellCount` cells. They need not share a side. */
export function isSignOn(cellCount: number, sign: Sign | null): boolean {
  const isCell = (cell: number): boolean => Number.isInteger(cell) && cell >= 0 && cell < cellCount;
  return (
    typeof sign?.same === 'boolean' &&
    Array.isArray(sign.cells) &&
    sign.cells.length === 2 &&
    isCell(sign.cells[0]) &&
    isCell(sign.cells[1])
  );
}

/** Whether the cell `high` is on the right of the cell `low`, or below it. */
export function shareASide(width: number, low: number, high: number): boolean {
  return high === low + width || (high === low + 1 && high % width > 0);
}

/** What is wrong with a sign's place in the list or on the board, if anything. */
function faultOfSign(width: number, sign: Sign, before: Sign | undefined): string | null {
  const [low, high] = sign.cells;
  const order = before ? byCells(before, sign) : -1;
  if (high < low || order > 0) return 'is out of order: signs are sorted, each with its lower cell first';
  if (order === 0) return 'is there twice';
  return shareASide(width, low, high) ? null : 'joins cells that share no side';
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
  if (typeof extraDisc !== 'boolean') refuse(`extraDisc must be true or left out, not ${quote(extraDisc)}.`);
  if (!Array.isArray(signs as unknown)) refuse(`signs must be an array, not ${quote(signs)}.`);
  for (let index = 0; index < signs.length; index++) {
    const sign = signs[index];
    if (!isSignOn(width * height, sign))
      refuse(`signs[${index}] must have two cells of the board in cells, and true or false in same.`);
    const fault = faultOfSign(width, sign, signs[index - 1]);
    if (fault)
      refuse(`The sign between ${sign.cells.map((cell) => cellName(cell, width)).join(' and ')} ${fault}.`);
  }
}

/** Refuses the option `extraDisc` for a board that has no solution with it. */
export function checkExtraDiscOption({ width, height }: Sides): void {
  if (suitsExtraDisc({ width, height })) return;
  throw new PuzzleError(
    'BAD_OPTION',
    `extraDisc needs a square with an odd side, such as 9×9, not ${width}×${height}.`,
  );
}

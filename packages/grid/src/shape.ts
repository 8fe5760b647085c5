import { PuzzleError, quote } from './error';
import type { GameName } from './code';
import { READ_SIDES } from './limits';

/** Checks what every puzzle has: its game and two sides within the limits. @internal */
export function checkShape(puzzle: unknown, game: GameName): void {
  if (typeof puzzle !== 'object' || puzzle === null) {
    throw new PuzzleError('BAD_PUZZLE', `A puzzle is an object, not ${quote(puzzle)}.`);
  }
  const fields = puzzle as Record<string, unknown>;
  if (fields.game !== game) {
    const advice = 'puzzle' in fields ? ' Pass the `puzzle` inside this result.' : '';
    throw new PuzzleError(
      'BAD_PUZZLE',
      `The puzzle's game must be "${game}", not ${quote(fields.game)}.${advice}`,
    );
  }
  for (const name of ['width', 'height']) {
    const side = fields[name];
    const whole = typeof side === 'number' && Number.isInteger(side);
    if (whole && side >= READ_SIDES.min && side <= READ_SIDES.max) continue;
    throw new PuzzleError(
      whole && side > READ_SIDES.max ? 'TOO_LARGE' : 'BAD_PUZZLE',
      `The ${name} must be a whole number from ${READ_SIDES.min} to ${READ_SIDES.max}, not ${quote(side)}.`,
    );
  }
}

/** Checks that `list` is an array with one item for each of a board's cells. @internal */
export function checkCellList(
  name: string,
  list: unknown,
  cells: number,
): asserts list is readonly unknown[] {
  if (Array.isArray(list) && list.length === cells) return;
  const found = Array.isArray(list) ? list.length : quote(list);
  throw new PuzzleError('BAD_PUZZLE', `${name} must be an array of ${cells} cells, not ${found}.`);
}

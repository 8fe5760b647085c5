import type { Puzzle, Sign } from '@puzzles/games';
import { PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import type { Hint, Placement } from '@puzzles/hints';
import type { PuzzleStyle } from '../games/style';

/** The value of a `hint` option, if everything that it marks is on this board. */
export function hintOption(hint: Hint, { game, givens }: Puzzle, style: PuzzleStyle): Hint {
  if (typeof hint !== 'object' || hint === null) {
    throw new PuzzleError('BAD_OPTION', `hint must be a hint of @puzzles/hints, not ${quote(hint)}.`);
  }
  if (hint.game !== undefined && hint.game !== game) {
    throw new PuzzleError('BAD_OPTION', `hint is for a ${quote(hint.game)} puzzle, not a ${game}.`);
  }
  const isCell = (cell: number): boolean => Number.isInteger(cell) && givens[cell] !== undefined;
  const isPlacement = (entry: Placement): boolean =>
    isCell(entry?.cell) && givens[entry.cell] === null && style.isValue(entry.value);
  const isSign = (sign: Sign): boolean =>
    style.signs.some(({ cells }) => cells.every((cell, index) => cell === sign?.cells?.[index]));
  const check = <Item>(name: keyof Hint, list: readonly Item[], fits: (item: Item) => boolean): void => {
    if (!Array.isArray(list) || ![...list].every(fits)) {
      throw new PuzzleError('BAD_OPTION', `hint.${name} does not fit this puzzle.`);
    }
  };
  for (const name of ['area', 'focus', 'evidence', 'deadEnd'] as const) check(name, hint[name], isCell);
  for (const name of ['place', 'eliminate', 'restore', 'chain'] as const)
    check(name, hint[name], isPlacement);
  check('chainStrikes', hint.chainStrikes ?? [], isPlacement);
  check('suppose', hint.suppose ? [hint.suppose] : [], isPlacement);
  check('signs', hint.signs ?? [], isSign);
  return hint;
}

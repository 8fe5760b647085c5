import { expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { proveUnique } from './entry';
import { openBoard } from './games/open-board';
import { suguruPack, takuzuPack } from './testing/samples';

const uncountable = (puzzle) => ({
  ...openBoard(puzzle, 'shapes'),
  countSolutions: () => ({ count: 0, gaveUp: true, solutions: [] }),
});

test.each([...takuzuPack(1), ...suguruPack(1)])(
  'where the counter gives up, a $puzzle.game is printed only if deduction finishes it',
  ({ puzzle, solution, level }) => {
    expect(proveUnique(uncountable(puzzle), 1)).toMatchObject({ solution, level });
    const empty = { ...puzzle, givens: puzzle.givens.map(() => null) };
    expect(() => proveUnique(uncountable(empty), 3)).toThrow(refusedAs('GAVE_UP', 'Puzzle 3'));
  },
);

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { prune } from './prune';
import { SwapCover } from './swaps';

/** Prunes on a board where any cell reveals the others with the same last digit, and says what was tried. */
function pruneByLastDigit(givens: number[], swaps: number[][] = []) {
  const cover = new SwapCover(swaps, 100);
  for (const cell of givens) cover.count(cell, 1);
  const tried: number[] = [];
  let known: number[] = [];
  const kept = prune(givens, cover, {
    isFilled: (cell) => known.some((other) => other % 10 === cell % 10),
    assuming(more, _, test) {
      const before = known;
      known = [...known, ...more];
      const answer = test();
      known = before;
      return answer;
    },
    canDeduce: (cell) => tried.push(cell) > 0 && cell === 99,
  });
  return { kept, tried };
}

test('it keeps what testing the givens one by one would', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(98), { size: 'medium' }), (givens) => {
      const lastOfEach = givens.filter(
        (cell) => givens.findLast((other) => other % 10 === cell % 10) === cell,
      );
      expect(pruneByLastDigit(givens).kept).toEqual(lastOfEach);
    }),
  );
});

test('a given that stays empty is tried with the slower techniques, unless a swap needs it', () => {
  expect(pruneByLastDigit([1, 11, 99, 2], [[1, 11]])).toEqual({ kept: [11, 2], tried: [99, 2] });
});

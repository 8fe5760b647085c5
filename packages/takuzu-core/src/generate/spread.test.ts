import { SymmetricPairs, Random } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyPuzzle } from '../testing/drawn';
import { spreadGivens } from './spread';

test('every 3×3 corner and every 4×4 square gets a given, and a second run adds none', () => {
  const side = fc.integer({ min: 6, max: 16 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const givens: number[] = [];
      spreadGivens(emptyPuzzle(width, height), givens, new Random(seed), new SymmetricPairs());
      const covered = (left: number, top: number, size: number) =>
        givens.some((cell) =>
          [(cell % width) - left, Math.floor(cell / width) - top].every((by) => by >= 0 && by < size),
        );
      for (const left of [0, width - 3])
        for (const top of [0, height - 3]) expect(covered(left, top, 3)).toBe(true);
      for (let left = 0; left <= width - 4; left++) {
        for (let top = 0; top <= height - 4; top++) expect(covered(left, top, 4)).toBe(true);
      }
      const again = [...givens];
      spreadGivens(emptyPuzzle(width, height), again, new Random(seed), new SymmetricPairs());
      expect(again).toEqual(givens);
    }),
    { numRuns: 30 },
  );
});

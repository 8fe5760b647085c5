import { countSolutions } from '@puzzles/takuzu-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { takuzuAnalyser } from './analyser';

test('a row is a dead end just when the counter cannot finish it', () => {
  const outcomes = new Set();
  const row = fc.array(fc.constantFrom(null, null, null, 0, 1), { minLength: 2, maxLength: 50, size: 'max' });
  fc.assert(
    fc.property(row, (cells) => {
      // The empty row below can always be the opposite of the first, so only the first matters.
      const givens = [...cells, ...cells.map(() => null)];
      const puzzle = { game: 'takuzu', width: cells.length, height: 2, givens, distinctLines: false };
      const finishes = takuzuAnalyser.findDeadEnd(puzzle, { grid: givens, steps: [] }) === null;
      expect(finishes).toBe(countSolutions(puzzle).count > 0);
      outcomes.add(finishes);
    }),
    { numRuns: 500 },
  );
  expect(outcomes.size).toBe(2);
});

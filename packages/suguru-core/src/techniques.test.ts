import { LEVELS } from '@puzzles/grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardAt, digitsOf } from './bitboard';
import { Deducer } from './deduce';
import { nextStep } from './solve';
import { eliminationIds, TECHNIQUES, techniquesUpTo } from './techniques';
import { withoutSingles } from './testing/arbitraries';
import { openDigits, withStep } from './testing/drawn';

test('the table lists its techniques in order of level', () => {
  const ranks = Object.values(TECHNIQUES).map((level) => LEVELS.indexOf(level));
  expect(ranks).toEqual(ranks.toSorted());
});

test("every elimination has a bit in the 16 of a region's pending searches", () => {
  expect(eliminationIds().length).toBeLessThanOrEqual(16);
});

test.each(['medium', 'hard'] as const)('at %s, the Deducer ends where the steps do', (level) => {
  fc.assert(
    fc.property(withoutSingles, ({ puzzle, position }) => {
      const board = boardAt(puzzle, position);
      new Deducer(board).deduce(techniquesUpTo(level).eliminations);
      let reached = position;
      for (let step; (step = nextStep(puzzle, reached)); reached = withStep(puzzle, reached, step)) {
        if (LEVELS.indexOf(TECHNIQUES[step.technique]) > LEVELS.indexOf(level)) break;
      }
      expect([board.toGrid(), [...board.candidates].map(digitsOf)]).toEqual([
        reached.grid,
        openDigits(puzzle, reached),
      ]);
    }),
  );
});

import { LEVELS } from '@puzzles/grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardAt, digitsOf } from '../board';
import { Deducer, eliminationsUpTo } from '../deduce';
import { findSteps, nextStep } from '../solve';
import { TECHNIQUES, type Placement } from '../step';
import { stalled } from '../testing/arbitraries';
import { allStruck } from '../testing/brute-force';
import { drawn, openDigits, withStep } from '../testing/drawn';
import { ELIMINATIONS } from './eliminations';

function listed(candidates: Placement[]) {
  return [...new Set(candidates.map(({ cell, value }) => `${cell}-${value}`))].sort();
}

test.each(ELIMINATIONS)('$technique strikes just what brute force does', ({ technique }) => {
  let found = 0;
  fc.assert(
    fc.property(stalled, ({ puzzle, position }) => {
      const struck = findSteps(puzzle, position, technique).flatMap(({ eliminate }) => eliminate);
      expect(listed(struck)).toEqual(listed(allStruck(puzzle, position.notes, technique)));
      found += struck.length;
    }),
  );
  expect(found).toBeGreaterThan(0);
});

test.each(['medium', 'hard'] as const)('the quick way through %s ends where the steps do', (level) => {
  fc.assert(
    fc.property(stalled, ({ puzzle, position }) => {
      const board = boardAt(puzzle, position);
      new Deducer(board).deduce(eliminationsUpTo(level));
      let reached = position;
      for (let step; (step = nextStep(puzzle, reached)); reached = withStep(puzzle, reached, step)) {
        if (LEVELS.indexOf(TECHNIQUES[step.technique]) > LEVELS.indexOf(level)) break;
      }
      expect([board.grid(), [...board.candidates].map(digitsOf)]).toEqual([
        reached.grid,
        openDigits(puzzle, reached),
      ]);
    }),
  );
});

test.each([
  ['naked', 'a12 a12 a a / a a a a'],
  ['hidden', 'a a a345678 a345678 / a345678 a345678 a345678 a345678'],
  ['naked', 'a12 a23 a13 a / a a a a'],
  ['hidden', 'a a a a45678 / a45678 a45678 a45678 a45678'],
])('the quick way finds the %s subset in %s', (_, drawing) => {
  const { puzzle, position } = drawn(drawing);
  const board = boardAt(puzzle, position);
  new Deducer(board).deduce(eliminationsUpTo('medium'));
  const [first, , , , , , , last] = board.candidates;
  expect(digitsOf(first & last)).toEqual([]);
});

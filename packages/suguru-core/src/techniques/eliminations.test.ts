import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardAt, digitsOf } from '../bitboard';
import { Deducer } from '../deduce';
import { findSteps } from '../solve';
import type { Placement } from '../step';
import { eliminationIds, techniquesUpTo } from '../techniques';
import { withoutSingles } from '../testing/arbitraries';
import { allStruck } from '../testing/brute-force';
import { drawn } from '../testing/drawn';

function listed(candidates: Placement[]) {
  return [...new Set(candidates.map(({ cell, value }) => `${cell}-${value}`))].sort();
}

test.each(eliminationIds())('%s strikes just what brute force does', (technique) => {
  let found = 0;
  fc.assert(
    fc.property(withoutSingles, ({ puzzle, position }) => {
      const struck = findSteps(puzzle, position, technique).flatMap(({ eliminate }) => eliminate);
      expect(listed(struck)).toEqual(listed(allStruck(puzzle, position.notes, technique)));
      found += struck.length;
    }),
  );
  expect(found).toBeGreaterThan(0);
});

test.each([
  ['naked', 'a12 a12 a a / a a a a'],
  ['hidden', 'a a a345678 a345678 / a345678 a345678 a345678 a345678'],
  ['naked', 'a12 a23 a13 a / a a a a'],
  ['hidden', 'a a a a45678 / a45678 a45678 a45678 a45678'],
])('the Deducer finds the %s subset in %s', (_, drawing) => {
  const { puzzle, position } = drawn(drawing);
  const board = boardAt(puzzle, position);
  new Deducer(board).deduce(techniquesUpTo('medium').eliminations);
  const [first, , , , , , , last] = board.candidates;
  expect(digitsOf(first & last)).toEqual([]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSteps, nextStep, nextUsefulStep } from '../solve';
import { withoutSingles } from '../testing/arbitraries';
import { drawn } from '../testing/drawn';

test('a useful step strikes only what the next digit depends on', () => {
  const { puzzle, position } = drawn(`
    a   a b b
    b13 b b b`);
  expect(nextStep(puzzle, position)?.eliminate).toEqual([
    { cell: 4, value: 1 },
    { cell: 5, value: 1 },
  ]);
  expect(nextUsefulStep(puzzle, position)).toMatchObject({
    technique: 'pointing',
    eliminate: [{ cell: 4, value: 1 }],
  });
});

test('eliminations that lead to no digit are not offered', () => {
  const { puzzle, position } = drawn(`
    a a b b
    b b b b`);
  expect(nextStep(puzzle, position)?.technique).toBe('pointing');
  expect(nextUsefulStep(puzzle, position)).toBeNull();
});

test('a useful step holds in the position as it is, not only after others', () => {
  fc.assert(
    fc.property(withoutSingles, ({ puzzle, position }) => {
      const step = nextUsefulStep(puzzle, position);
      fc.pre(step !== null);
      const { eliminate, ...pattern } = step;
      expect(eliminate.length + step.place.length).toBeGreaterThan(0);
      if (step.technique === 'what-if') return;
      expect(findSteps(puzzle, position, step.technique)).toContainEqual({
        ...pattern,
        eliminate: expect.arrayContaining(eliminate),
      });
    }),
  );
});

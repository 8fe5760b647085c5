import { expect, test } from 'vitest';
import { afterTechnique, firstRowSteps } from '../testing/drawn';

test.each([
  ['1..1.1', '100101'],
  ['0.01.0', '010110'],
  ['1..1..', '1..1..'],
  ['1.1.1', '10101'],
  ['1..1.', '1..1.'],
])('a line with its share of one kind takes the other: %s → %s', (before, after) => {
  expect(afterTechnique('count', before)).toBe(after);
});

test('a step names the pieces that make up the share', () => {
  expect(firstRowSteps('count', '0.01.0')).toMatchObject([
    { technique: 'count', kind: 0, cells: [0, 2, 5], place: [{ cell: 1 }, { cell: 4 }] },
  ]);
});

test('a full line is no step', () => {
  expect(firstRowSteps('count', '010110')).toEqual([]);
});

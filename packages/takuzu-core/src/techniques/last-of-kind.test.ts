import { expect, test } from 'vitest';
import { afterTechnique, firstRowSteps } from '../testing/drawn';

test.each([
  ['110...', '110..0'],
  ['0....0', '01..10'],
  ['1001.1....', '1001.1....'],
  ['1..1..', '1..1..'],
])('the last of a kind cannot leave three of the other together: %s → %s', (before, after) => {
  expect(afterTechnique('last-of-kind', before)).toBe(after);
});

test('a step names the kind that is nearly used up', () => {
  expect(firstRowSteps('last-of-kind', '110...')).toMatchObject([
    { technique: 'last-of-kind', kind: 1, room: 1, twins: [] },
  ]);
  expect(firstRowSteps('last-of-kind', '001...')).toMatchObject([{ kind: 0, room: 1 }]);
});

test('it is not for a line with no room, and takes no notice of full lines', () => {
  expect(firstRowSteps('last-of-kind', '1..1.1')).toEqual([]);
  expect(firstRowSteps('last-of-kind', '0110..', '011001')).toEqual([]);
});

test('a line that cannot be finished gives no step', () => {
  expect(firstRowSteps('last-of-kind', '11011......1')).toEqual([]);
});

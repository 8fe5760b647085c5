import { expect, test } from 'vitest';
import { afterTechnique, drawn, firstRowSteps, stepsOf } from '../testing/drawn';

test.each([
  ['.11...', '0110..'],
  ['00....', '001...'],
  ['....11', '...011'],
  ['100...', '1001..'],
  ['.1.1..', '.1.1..'],
  ['.10...', '.10...'],
])('the ends of a pair take the other kind: %s → %s', (before, after) => {
  expect(afterTechnique('pair', before)).toBe(after);
});

test('a step names the pair, its line and both ends', () => {
  const puzzle = drawn(`
    ....
    .1..
    .1..
    ....`);
  expect(stepsOf(puzzle, 'pair')).toEqual([
    {
      technique: 'pair',
      line: { direction: 'column', index: 1 },
      kind: 1,
      cells: [5, 9],
      place: [
        { cell: 1, value: 0 },
        { cell: 13, value: 0 },
      ],
    },
  ]);
});

test('a pair with no empty end is no step, and two pairs are two', () => {
  expect(firstRowSteps('pair', '0110..')).toEqual([]);
  expect(firstRowSteps('pair', '11...11...')).toMatchObject([{ cells: [0, 1] }, { cells: [5, 6] }]);
});

test('a pair is one step wherever it stands in a line of 50', () => {
  for (let at = 1; at <= 47; at++) {
    const steps = firstRowSteps('pair', `${'.'.repeat(at)}00`.padEnd(50, '.'));
    expect(steps).toMatchObject([{ cells: [at, at + 1], place: [{ cell: at - 1 }, { cell: at + 2 }] }]);
  }
});

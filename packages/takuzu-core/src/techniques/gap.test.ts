import { expect, test } from 'vitest';
import { afterTechnique, firstRowSteps } from '../testing/drawn';

test.each([
  ['1.1...', '101...'],
  ['...0.0', '...010'],
  ['1.1.1...', '10101...'],
  ['1.0...', '1.0...'],
  ['1..1..', '1..1..'],
  ['.11...', '.11...'],
])('a gap between two alike takes the other kind: %s → %s', (before, after) => {
  expect(afterTechnique('gap', before)).toBe(after);
});

test('a gap is one step wherever it stands in a line of 50', () => {
  for (let at = 0; at <= 47; at++) {
    expect(firstRowSteps('gap', `${'.'.repeat(at)}1.1`.padEnd(50, '.'))).toMatchObject([
      { technique: 'gap', kind: 1, cells: [at, at + 2], place: [{ cell: at + 1, value: 0 }] },
    ]);
  }
});

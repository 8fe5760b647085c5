import { expect, test } from 'vitest';
import { underEachRuleSet } from './rule-sets';

const SIGNS = [{ cells: [0, 1] as const, same: true }];

test.each([
  ['lines differ first without signs', 6, 6, undefined, ['differ', 'repeat']],
  ['lines repeat first with signs', 6, 6, SIGNS, ['repeat', 'differ']],
  ['an odd square may have the extra disc', 7, 7, undefined, ['differ', 'repeat', 'differ+', 'repeat+']],
  ['another odd board may not', 7, 9, undefined, ['differ', 'repeat']],
  ['a narrow board has too few different lines', 4, 8, undefined, ['repeat']],
])('%s', (_, width, height, signs, expected) => {
  const givens = new Array<null>(width * height).fill(null);
  const rules = underEachRuleSet({ game: 'takuzu', width, height, givens, signs }).map(
    ({ distinctLines, extraDisc }) => (distinctLines ? 'differ' : 'repeat') + (extraDisc ? '+' : ''),
  );
  expect(rules).toEqual(expected);
});

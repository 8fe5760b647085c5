import { expect, test } from 'vitest';
import { drawn } from '../testing/drawn';
import { Options } from './options';

/** Each cell's digits once the rules are applied, or `null` if they fail. */
function narrowed(drawing: string) {
  const options = new Options(drawn(drawing).puzzle);
  if (!options.applyRules()) return null;
  return [...options.masks].map((mask) =>
    [1, 2, 3, 4, 5, 6].filter((digit) => mask & (1 << (digit - 1))).join(''),
  );
}

test('the last place for a digit takes it, without any search', () => {
  expect(narrowed('a a a / b b b=3 / b b b')?.slice(0, 3)).toEqual(['3', '12', '12']);
});

test.each([
  ['two equal givens touch', 'a a=1 b b / a a b=1 b'],
  ['a digit has no place', 'a a a / b b=3 b / b b b'],
  ['one cell is the last place for two digits', 'b b b=3 b / a a a a / c c c=4 c'],
])('the rules fail where %s', (_, drawing) => {
  expect(narrowed(drawing)).toBeNull();
});

test('undo brings back the digits at the mark', () => {
  const options = new Options(drawn('a a b b / a a b b').puzzle);
  options.applyRules();
  const [mark, before] = [options.mark(), [...options.masks]];
  options.narrow(1, 0b1);
  expect([...options.masks]).not.toEqual(before);
  options.undo(mark);
  expect([...options.masks]).toEqual(before);
});

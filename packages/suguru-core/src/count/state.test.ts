import { expect, test } from 'vitest';
import { drawn } from '../testing/drawn';
import { SearchState } from './state';

/** Each cell's digits once the rules are applied, or `null` if they fail. */
function narrowed(drawing: string) {
  const state = new SearchState(drawn(drawing).puzzle);
  if (!state.propagate()) return null;
  return [...state.masks].map((mask) =>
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
  const state = new SearchState(drawn('a a b b / a a b b').puzzle);
  state.propagate();
  const [mark, before] = [state.mark(), [...state.masks]];
  state.narrow(1, 0b1);
  expect([...state.masks]).not.toEqual(before);
  state.undo(mark);
  expect([...state.masks]).toEqual(before);
});

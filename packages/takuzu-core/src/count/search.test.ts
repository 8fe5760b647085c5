import { expect, test } from 'vitest';
import { drawn } from '../testing/drawn';
import { cellToTry, kindsToTry } from './search';
import { DISC, RING, SearchState } from './state';

test.each([
  ['10.1.. ...... ...... ....0. ...... ......', 4],
  ['1..... 0..... ...... 1..... ...0.. ......', 24],
])('in %s, the fullest line meets its fullest crossing at cell %i', (drawing, cell) => {
  expect(cellToTry(new SearchState(drawn(drawing)))).toBe(cell);
});

test.each([
  ['.0.1 .... 0... ....', [DISC, RING]],
  ['.0.1 .... 1... ....', [RING, DISC]],
])('in %s, the first cell first tries the kind that its lines lack', (drawing, kinds) => {
  expect(kindsToTry(new SearchState(drawn(drawing)), 0)).toEqual(kinds);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from './random';
import { SwapCover } from './swaps';

test('every swap gets a given, and every given is alone in some swap', () => {
  const sets = fc.array(fc.uniqueArray(fc.nat(11), { minLength: 2, maxLength: 4 }));
  fc.assert(
    fc.property(sets, fc.nat(), (swaps, seed) => {
      const cover = new SwapCover(swaps, 12);
      cover.drawGivens(new Random('earlier'));
      const givens = cover.drawGivens(new Random(seed));
      const held = swaps.map((swap) => swap.filter((cell) => givens.includes(cell)));
      expect(held).not.toContainEqual([]);
      for (const cell of givens) expect(held).toContainEqual([cell]);
    }),
  );
});

test('a given is needed only while it is alone', () => {
  const cover = new SwapCover([[0, 1]], 3);
  cover.count(0, 1);
  cover.count(2, 1);
  expect([cover.needs(0), cover.needs(2)]).toEqual([true, false]);
  cover.count(1, 1);
  expect(cover.needs(0)).toBe(false);
  cover.count(1, -1);
  expect(cover.needs(0)).toBe(true);
});

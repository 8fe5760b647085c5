import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitCount, lowestBit } from './bits';

test('bitCount and lowestBit agree with the mask written in binary', () => {
  fc.assert(
    fc.property(fc.integer().filter(Boolean), (mask) => {
      const bits = [...(mask >>> 0).toString(2)].reverse();
      expect(bitCount(mask)).toBe(bits.filter((bit) => bit === '1').length);
      expect(lowestBit(mask)).toBe(bits.indexOf('1'));
    }),
  );
  expect([bitCount(0), bitCount(-1), lowestBit(1 << 31)]).toEqual([0, 32, 31]);
});

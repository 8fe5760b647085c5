import { writeCode } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { decode, encode, puzzleNumber } from './code';
import { checkPuzzle } from './puzzle';
import { scattered } from './testing/arbitraries';
import { drawn } from './testing/drawn';

test('a code from the first release still opens, and keeps its number', () => {
  const puzzle = drawn('1..0.. ..00.1 .00..1 ...... 00.1.. .1..00');
  expect(decode('T18X237rT59bjCz27')).toEqual(puzzle);
  expect(puzzleNumber(puzzle)).toBe(741596);
});

test('codes are safe in a URL and round-trip, on every size', () => {
  fc.assert(
    fc.property(scattered(2, 50), (puzzle) => {
      expect(encode(puzzle)).toMatch(/^[A-Za-z0-9]+$/);
      expect(decode(encode(puzzle))).toEqual(puzzle);
    }),
  );
  const full = drawn(`${'1'.repeat(50)} `.repeat(50));
  expect(decode(encode(full))).toEqual(full);
});

test('a cut or mistyped code is refused', () => {
  fc.assert(
    fc.property(scattered(2, 14), fc.nat(), fc.constantFrom(...'09AZaz-_ é'), (puzzle, place, typo) => {
      const code = encode(puzzle);
      const at = place % code.length;
      fc.pre(code[at] !== typo);
      expect(outcome(() => decode(code.slice(0, at)))).toMatch(/^BAD_CODE/);
      expect(outcome(() => decode(code.slice(0, at) + typo + code.slice(at + 1)))).toMatch(/^BAD_CODE/);
    }),
  );
});

test('anything at all gives a puzzle or a PuzzleError, even with a right check', () => {
  const sealed = fc
    .tuple(fc.nat(2), fc.nat(2), fc.array(fc.nat(1), { maxLength: 24, size: 'max' }))
    .map(([width, height, bits]) =>
      writeCode('takuzu', [[width, 49], [height, 49], ...bits.map((bit) => [bit, 2] as const)]),
    );
  fc.assert(
    fc.property(fc.oneof(sealed, fc.string({ unit: 'binary' }), fc.anything()), (code) => {
      expect(outcome(() => checkPuzzle(decode(code)))).toMatch(/^(accepted|BAD_CODE)/);
    }),
  );
});

test('any body of version 2 under a right check is refused, or is a puzzle that keeps its rules in a new code', () => {
  const bits = fc.array(fc.nat(1), { minLength: 10, maxLength: 24, size: 'max' });
  fc.assert(
    fc.property(fc.nat(1), fc.nat(1), bits, (width, height, body) => {
      const code = writeCode(
        'takuzu',
        [[width, 49], [height, 49], ...body.map((bit) => [bit, 2] as const)],
        2,
      );
      const result = outcome(() => decode(code));
      expect(result).toMatch(/^(accepted|BAD_CODE)/);
      if (result === 'accepted') expect(decode(encode(decode(code)))).toEqual(decode(code));
    }),
  );
});

test("the other game's code is refused by name", () => {
  expect(outcome(() => decode(writeCode('suguru', [[1, 2]])))).toMatch(/^BAD_CODE.*suguru/);
});

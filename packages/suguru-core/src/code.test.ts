import { writeCode } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import { decode, encode, puzzleNumber } from './code';
import { checkPuzzle } from './puzzle';
import { scattered } from './testing/arbitraries';
import { drawn, emptyPuzzle } from './testing/drawn';

/** A code with a right check, of a board with these sides and whatever bits. */
function sealed(width: number, height: number, bits: number[]) {
  return writeCode('suguru', [[width - 2, 49], [height - 2, 49], ...bits.map((bit) => [bit, 2] as const)]);
}

test('a code from the first release still opens, and keeps its number', () => {
  const { puzzle } = drawn(`
    a=1 a b   b b=5
    a   a b   c b
    d   a c=4 c c
    d=2 d d   e c`);
  expect(decode('S1rEmQr8RFZf9salFH')).toEqual(puzzle);
  expect(puzzleNumber(puzzle)).toBe(615528);
});

test('codes are safe in a URL and round-trip, on every size', () => {
  fc.assert(
    fc.property(scattered(2, 50), (puzzle) => {
      const code = encode(puzzle);
      expect([code, decode(code)]).toEqual([expect.stringMatching(/^[A-Za-z0-9]+$/), puzzle]);
    }),
    { numRuns: 40 },
  );
  const blocks = emptyPuzzle(50, 3, 3);
  const longest = { ...blocks, givens: blocks.givens.map(() => 4) };
  expect(decode(encode(longest))).toEqual(longest);
});

test('every cut of a code is refused, and so is every wrong character', () => {
  fc.assert(
    fc.property(scattered(2, 8), fc.constantFrom(...'09AZaz-_é'), (puzzle, typo) => {
      const code = encode(puzzle);
      const damaged = [...code].flatMap((_, at) => [code.slice(0, at), [...code].with(at, typo).join('')]);
      const read = damaged.filter(
        (text) => text !== code && !outcome(() => decode(text)).startsWith('BAD_CODE'),
      );
      expect(read).toEqual([]);
    }),
  );
});

test.each([
  ['a border that ends inside a region', sealed(2, 2, [1, 1, 1, 0, 0, 0, 0, 0])],
  ['a region of ten cells', sealed(5, 2, [...Array(13).fill(1), ...Array(10).fill(0)])],
])('%s is refused, even with a right check', (_, code) => {
  expect(outcome(() => decode(code))).toMatch(/^BAD_CODE.*borders/);
});

test('anything at all gives a puzzle or a PuzzleError', () => {
  const side = fc.integer({ min: 2, max: 3 });
  const codes = fc
    .tuple(side, side, fc.array(fc.nat(1), { maxLength: 24, size: 'max' }))
    .map((parts) => sealed(...parts));
  fc.assert(
    fc.property(fc.oneof(codes, fc.string({ unit: 'binary' }), fc.anything()), (code) => {
      const result = outcome(() => checkPuzzle(decode(code)));
      expect(result).toMatch(/^(accepted|BAD_CODE)/);
    }),
  );
});

test("the other game's code is refused by name", () => {
  expect(outcome(() => decode(writeCode('takuzu', [[1, 2]])))).toMatch(/^BAD_CODE.*takuzu/);
});

import { LEVELS, STARS } from '@puzzles/grid';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../../grid/src/testing/refusal';
import {
  checkPuzzle,
  conflicts,
  countSolutions,
  decode,
  encode,
  generate,
  grade,
  isSolved,
  rate,
} from './index';
import { generatedVariants, scatteredVariants, withSomeSigns } from './testing/arbitraries';
import { drawn, emptyPuzzle, rowWithSigns } from './testing/drawn';

const sign = (one, other, same = true) => ({ cells: [one, other], same });

test.each([
  [{ signs: 'A1=B1' }, 'must be an array'],
  [{ signs: [null] }, 'signs[0] must have two cells'],
  [{ signs: [sign(0, 1), sign(15, 19)] }, 'signs[1] must have two cells'],
  [{ signs: [sign(0, 1, '=')] }, 'true or false in same'],
  [{ signs: [sign(3, 4)] }, 'D1 and A2 joins cells that share no side'],
  [{ signs: [sign(2, 2)] }, 'share no side'],
  [{ signs: [sign(1, 0)] }, 'out of order'],
  [{ signs: [sign(0, 4), sign(0, 1)] }, 'out of order'],
  [{ signs: [sign(0, 1), sign(0, 1, false)] }, 'A1 and B1 is there twice'],
  [{ extraDisc: 1 }, 'extraDisc must be true'],
])('%j is refused', (fields, cause) => {
  const refusal = outcome(() => checkPuzzle({ ...emptyPuzzle(4), ...fields }));
  expect(refusal).toMatch(/^BAD_PUZZLE/);
  expect(refusal).toContain(cause);
});

test('a broken sign is a conflict, and so is an extra ring', () => {
  const puzzle = rowWithSigns('1=0x0x1=..');
  const line = { direction: 'row', index: 0 };
  expect(conflicts(puzzle, puzzle.givens)).toEqual([
    { rule: 'sign', cells: [0, 1], line, same: true },
    { rule: 'sign', cells: [1, 2], line, same: false },
  ]);
  const odd = drawn('010 101 110', false);
  expect(isSolved(odd, odd.givens)).toBe(true);
  expect(conflicts({ ...odd, extraDisc: true }, odd.givens)).toMatchObject([
    { rule: 'count', cells: [0, 2], kind: 0 },
    { cells: [2, 8] },
  ]);
});

test('a code keeps both rules, and is of version 2 only if it must be', () => {
  fc.assert(
    fc.property(scatteredVariants(2, 12), (puzzle) => {
      expect(decode(encode(puzzle))).toStrictEqual({ ...puzzle });
      expect(encode(puzzle)[1]).toBe(puzzle.signs || puzzle.extraDisc ? '2' : '1');
    }),
  );
  expect(encode({ ...emptyPuzzle(4), signs: [] })).toBe(encode(emptyPuzzle(4)));
});

test('the largest code of version 2 can be read', () => {
  const full = { ...drawn(`${'10'.repeat(25)} `.repeat(50)), extraDisc: true };
  const puzzle = withSomeSigns(full, 100, 1);
  expect(decode(encode(puzzle))).toEqual(puzzle);
});

test('a generated puzzle is proper and of its level, and never without its signs', () => {
  fc.assert(
    fc.property(generatedVariants, ({ puzzle, solution, level }) => {
      expect([countSolutions(puzzle).solutions, grade(puzzle)]).toEqual([[solution], level]);
      const { signs = [], ...bare } = puzzle;
      expect(countSolutions(bare).count).toBe(signs.length > 0 ? 2 : 1);
      expect(signs.filter(({ cells }) => cells.every((cell) => puzzle.givens[cell] !== null))).toEqual([]);
    }),
  );
});

test.each([
  { size: 6, signs: true },
  { size: 8, signs: true },
  { size: 7, extraDisc: true },
])('%j has every level and every number of stars', (board) => {
  expect(LEVELS.map((level) => grade(generate({ ...board, level, seed: 1 }).puzzle))).toEqual(LEVELS);
  const puzzles = STARS.map((stars) => generate({ ...board, stars, seed: 1 }).puzzle);
  expect(puzzles.map((puzzle) => rate(puzzle).stars)).toEqual(STARS);
  for (const puzzle of puzzles)
    expect(countSolutions({ ...puzzle, signs: [] }).count).toBe(board.signs ? 2 : 1);
});

test('with signs, lines may repeat unless they are asked to differ', () => {
  const made = [{ signs: true }, { signs: true, distinctLines: true }, { signs: false }].map(
    (options) => generate({ ...options, seed: 1 }).puzzle,
  );
  expect(made.map(({ distinctLines }) => distinctLines)).toEqual([false, true, true]);
  expect(made[2]).toStrictEqual(generate({ seed: 1 }).puzzle);
});

test.each([
  { size: 8, extraDisc: true },
  { width: 9, height: 11, extraDisc: true },
  { width: 9, height: 10, extraDisc: true },
  { signs: 'yes' },
])('%j cannot be made', (options) => {
  expect(outcome(() => generate(options))).toMatch(/^BAD_OPTION.*(odd side|signs must)/);
});

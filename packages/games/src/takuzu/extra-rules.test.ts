import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import {
  analyse,
  blankPuzzle,
  generate,
  grade,
  LEVELS,
  series,
  transform,
  withGiven,
  withSign,
  withSize,
} from '../index';

const signed = (level, seed) =>
  generate({ game: 'takuzu', width: 8, height: 6, signs: true, level, seed }).puzzle;
const blank = blankPuzzle('takuzu', 5, 5);

test('signs are set in any order, changed and taken away', () => {
  const two = withSign(withSign(blank, [6, 1], true), [0, 1], true);
  expect(withSign(two, [1, 0], false).signs).toEqual([
    { cells: [0, 1], same: false },
    { cells: [1, 6], same: true },
  ]);
  expect(withSign(withSign(two, [0, 1], null), [1, 6], null)).toStrictEqual(blank);
});

test.each([
  [[4, 5], true, 'E1 and A2 share no side'],
  [[0, 25], true, 'Each cell'],
  [[0], true, 'array of two'],
  [[0, 1], '=', 'same must be'],
])('a sign in %j of %j is refused', (cells, same, cause) => {
  expect(refusal(() => withSign(blank, cells, same)).message).toContain(cause);
});

test('resizing keeps the signs that fit, and the extra disc on an odd square', () => {
  const puzzle = { ...withSign(withSign(blank, [6, 11], true), [3, 4], false), extraDisc: true };
  expect(withSize(puzzle, 3, 3)).toMatchObject({ signs: [{ cells: [4, 7], same: true }], extraDisc: true });
  expect(withSize(puzzle, 4, 2)).toStrictEqual(blankPuzzle('takuzu', 4, 2));
});

test('a transformed puzzle keeps its level, and four turns bring it back', () => {
  fc.assert(
    fc.property(fc.constantFrom(...LEVELS), fc.nat(), (level, seed) => {
      const puzzle = signed(level, seed);
      for (const how of ['rotate', 'mirror', 'swap']) expect(grade(transform(puzzle, how))).toBe(level);
      expect([1, 2, 3, 4].reduce((turned) => transform(turned, 'rotate'), puzzle)).toEqual(puzzle);
    }),
    { numRuns: 20 },
  );
});

test('the extra disc turns with its puzzle, but cannot be swapped', () => {
  const puzzle = { ...blank, extraDisc: true };
  expect(transform(puzzle, 'rotate')).toEqual(puzzle);
  expect(refusal(() => transform(puzzle, 'swap')).message).toMatch('extra ring');
});

test('the true puzzle is among the repairs for a wrong sign', () => {
  let improper = 0;
  for (const seed of [1, 2, 3]) {
    const puzzle = signed('medium', seed);
    for (const { cells, same } of puzzle.signs) {
      const { verdict, repairs } = analyse(withSign(puzzle, cells, !same));
      if (verdict === 'unique') continue;
      improper++;
      expect(repairs).toContainEqual({ change: 'sign', cells, puzzle });
    }
  }
  expect(improper).toBeGreaterThan(5);
});

test('a puzzle that needs the extra disc is offered that rule first', () => {
  const { puzzle } = generate({ game: 'takuzu', size: 9, extraDisc: true, seed: 1 });
  const { verdict, repairs } = analyse({ ...puzzle, extraDisc: undefined });
  expect([verdict, repairs[0]]).toEqual(['several', { change: 'rule', cells: [], puzzle }]);
});

test('a line that its signs make unfinishable is named with them', () => {
  const board = withGiven(blankPuzzle('takuzu', 6, 6), 35, 1);
  const puzzle = withSign(withSign(withSign(board, [0, 1], true), [1, 2], true), [4, 5], false);
  expect(analyse(puzzle).reason).toMatchObject({
    kind: 'no-completion',
    line: { direction: 'row', index: 0 },
    signs: puzzle.signs.slice(0, 2),
  });
});

test('a series passes the rules on', () => {
  const made = [...series({ game: 'takuzu', size: 7, signs: true, extraDisc: true, count: 3, seed: 1 })];
  expect(made.map(({ puzzle }) => puzzle.extraDisc && puzzle.signs.length > 0)).toEqual([true, true, true]);
});

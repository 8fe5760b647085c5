import { analyse, blankPuzzle, withGiven, withRegion } from '@puzzles/games';
import { readSolverLink, solverLinkFields } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { takuzuOf } from '../../../../../packages/games/src/testing/samples';
import { damaged } from '../../../../../packages/grid/src/testing/texts';

const writeDraft = (draft) => new URLSearchParams(solverLinkFields(draft));
const read = (text) => readSolverLink(`#${text}`);

test.each([
  ['takuzu=4x2&givens=1--0---1&lines=repeat', takuzuOf('1..0 ...1', false)],
  [
    'takuzu=3x3&givens=1--------&lines=repeat&signs=103080010&extra=disc',
    {
      ...takuzuOf('1.. ... ...', false),
      signs: [
        { cells: [0, 1], same: true },
        { cells: [2, 5], same: true },
        { cells: [4, 5], same: false },
        { cells: [4, 7], same: false },
        { cells: [7, 8], same: true },
      ],
      extraDisc: true,
    },
  ],
  [
    'suguru=3x2&givens=1----2&borders=120010',
    {
      game: 'suguru',
      width: 3,
      height: 2,
      givens: [1, null, null, null, null, 2],
      regions: [0, 1, 1, 0, 0, 1],
    },
  ],
])('links that people have kept stay readable: %s', (link, draft) => {
  expect(read(link)).toEqual(draft);
  expect(String(writeDraft(draft))).toBe(link);
});

test('any half-drawn Suguru comes back from its link', () => {
  const side = fc.integer({ min: 2, max: 8 });
  fc.assert(
    fc.property(side, side, fc.array(fc.array(fc.nat(63))), fc.nat(3), (width, height, strokes, cell) => {
      const onBoard = strokes.map((cells) => cells.filter((each) => each < width * height));
      const draft = withGiven(onBoard.reduce(withRegion, blankPuzzle('suguru', width, height)), cell, 9);
      expect(read(String(writeDraft(draft)))).toEqual(draft);
    }),
  );
});

test.each([
  'takuzu=2x2&givens=1--',
  'takuzu=2x2&givens=1--2',
  'takuzu=1x4&givens=----',
  'takuzu=99999x99999',
  'takuzu',
  'takuzu=2x2&givens=----&signs=',
  'takuzu=2x2&givens=----&signs=100',
  'takuzu=2x2&givens=----&signs=9000',
  'takuzu=2x2&givens=----&signs=0100',
  'takuzu=2x2&givens=----&signs=0030',
  'takuzu=3x3&givens=---------&extra=di',
  'suguru=2x2&givens=----',
  'suguru=2x2&givens=0---&borders=0000',
])('%s is damaged', (link) => {
  expect(read(link)).toBe('damaged');
});

test('any other fragment holds no draft', () => {
  expect(read('content')).toBeNull();
});

test('any changed link is refused, or holds a draft that can be analysed and linked to', () => {
  const digits = (unit) => fc.string({ unit: fc.constantFrom(...unit), minLength: 6, maxLength: 6 });
  const links = fc.oneof(
    fc
      .tuple(digits('--01'), digits('000000012368'), fc.constantFrom('', '&lines=repeat', '&extra=disc'))
      .map(([givens, signs, rule]) => `takuzu=3x2&givens=${givens}&signs=${signs}${rule}`),
    fc
      .tuple(digits('---1239'), digits('0123'))
      .map(([givens, borders]) => `suguru=3x2&givens=${givens}&borders=${borders}`),
  );
  fc.assert(
    fc.property(fc.oneof(links, damaged(links)), (link) => {
      const draft = read(link);
      if (draft === null || draft === 'damaged') return;
      expect(() => analyse(draft, { repairs: false })).not.toThrow();
      expect(read(String(writeDraft(draft)))).toEqual(draft);
    }),
  );
});

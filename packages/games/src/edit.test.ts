import { generate } from '@puzzles/suguru-core';
import { expect, test } from 'vitest';
import { refusal } from '../../grid/src/testing/refusal';
import { blankPuzzle, withGiven, withGivens, withRegion, withSize } from './edit';
import { takuzuOf } from './testing/samples';

const rows = ({ width, regions }) =>
  regions
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'))
    .join(' ');

test('what a new region cuts off becomes a region too', () => {
  expect(rows(withRegion(blankPuzzle('suguru', 4, 3), [1, 5, 4]))).toBe('0122 1122 2222');
});

test('a region drawn over others takes their cells', () => {
  const draft = withRegion(withRegion(blankPuzzle('suguru', 4, 2), [0, 1, 2]), [1, 5]);
  expect(rows(draft)).toBe('0123 4133');
});

test('drawing the regions of a puzzle, in any order, gives that puzzle', () => {
  const { puzzle } = generate({ width: 7, height: 5, seed: 3, largerRegions: true });
  const strokes = [...new Set(puzzle.regions)]
    .reverse()
    .map((region) => [...puzzle.regions.keys()].filter((cell) => puzzle.regions[cell] === region));
  expect(
    strokes.reduce((draft, cells) => withRegion(draft, cells), blankPuzzle('suguru', 7, 5)).regions,
  ).toEqual(puzzle.regions);
});

test('resizing keeps the top left, and new cells join what is not yet drawn', () => {
  expect(withSize(takuzuOf('1.0. .1.. ...0 0...'), 6, 2)).toEqual(takuzuOf('1.0... .1....'));
  expect(rows(withSize(withRegion(blankPuzzle('suguru', 4, 3), [0, 1]), 5, 3))).toBe('00111 11111 11111');
  expect(withSize(blankPuzzle('suguru', 2, 2), 4, 4)).toEqual(blankPuzzle('suguru', 4, 4));
});

test('the largest board is one region', () => {
  expect(new Set(withSize(blankPuzzle('suguru', 6, 6), 50, 50).regions).size).toBe(1);
});

test('a given is set and taken away, and the puzzle passed in stays as it was', () => {
  const blank = blankPuzzle('takuzu', 2, 2);
  const one = withGiven(blank, 3, 1);
  expect([blank, one, withGiven(one, 3, null)]).toEqual([takuzuOf('.. ..'), takuzuOf('.. .1'), blank]);
});

test('all the givens are replaced at once', () => {
  expect(withGivens(takuzuOf('1. ..'), [1, 0, 0, 1])).toEqual(takuzuOf('10 01'));
});

test.each([
  [() => blankPuzzle('binairo', 4, 4), 'BAD_OPTION', /game must be/],
  [() => blankPuzzle('takuzu', 51, 4), 'BAD_OPTION', /width must be/],
  [() => withGiven(blankPuzzle('takuzu', 4, 4), 0, 2), 'BAD_OPTION', /value must be/],
  [() => withGiven(blankPuzzle('suguru', 4, 4), 16, 2), 'BAD_OPTION', /cell must be/],
  [() => withRegion(blankPuzzle('suguru', 4, 4), 3), 'BAD_OPTION', /must be an array/],
  [() => withRegion(blankPuzzle('takuzu', 4, 4), [0]), 'BAD_PUZZLE', /must be "suguru"/],
  [() => withGivens(blankPuzzle('takuzu', 2, 2), [1, 2, 1, 0]), 'BAD_PUZZLE', /B1 in givens/],
  [() => withGivens(blankPuzzle('suguru', 2, 2)), 'BAD_PUZZLE', /givens must be an array/],
  [() => withSize(null, 4, 4), 'BAD_PUZZLE', /is an object/],
])('bad arguments are refused with their cause, case %#', (call, code, message) => {
  expect(refusal(call)).toMatchObject({ code, message: expect.stringMatching(message) });
});

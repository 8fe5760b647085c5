import { blankPuzzle, withGiven, withRegion, withSign } from '@puzzles/games';
import { expect, test } from 'vitest';
import { doubtsOf, fitOf, openDoubts } from './doubts';

const open = (cells, read, draft = read) => openDoubts(doubtsOf(cells, read), [], read, draft).map(String);
const takuzu = blankPuzzle('takuzu', 4, 4);
const suguru = withRegion(blankPuzzle('suguru', 4, 4), [0, 1, 2, 3]);

test('neighbours are asked about in pairs, but not across the end of a row', () => {
  expect(open([3, 4, 9, 10, 13], takuzu)).toEqual(['3', '4', '9,10', '9,13']);
});

test('a new given mends its own cell alone', () => {
  expect(open([5, 6], takuzu, withGiven(takuzu, 5, 0))).toEqual(['6']);
});

test('a new sign mends its own pair alone', () => {
  expect(open([5, 6, 7], takuzu, withSign(takuzu, [5, 6], false))).toEqual(['6,7']);
});

test('a region that is drawn mends only the pair that it was drawn through', () => {
  expect(open([1, 2, 5, 6], suguru, withRegion(suguru, [2, 6]))).toEqual(['1,2', '1,5', '5,6']);
});

test('an answered pair does not come back as two cells', () => {
  const doubts = doubtsOf([5, 6], takuzu);
  expect(openDoubts(doubts, [doubts[1]], takuzu, takuzu)).toEqual([]);
});

test('a repair of doubtful borders or of a lone doubtful cell fits best', () => {
  const doubts = doubtsOf([2, 3, 7, 12], suguru);
  const given = (cell) => ({ change: 'given', cells: [cell], puzzle: withGiven(suguru, cell, 1) });
  const move = { change: 'region', cells: [3], puzzle: withRegion(suguru, [0, 1, 2]) };
  const repairs = [move, given(12), given(3), given(9)];
  expect(repairs.map((repair) => fitOf(repair, suguru, doubts))).toEqual([2, 2, 1, 0]);
});

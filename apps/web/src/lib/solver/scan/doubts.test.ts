import { blankPuzzle, withGiven, withRegion, withSign } from '@puzzles/games';
import { expect, test } from 'vitest';
import { doubtAfter, unmended } from './doubts';

test('a new given mends its own cell alone', () => {
  const read = blankPuzzle('takuzu', 4, 4);
  expect(unmended([5, 6], read, read)).toEqual([5, 6]);
  expect(unmended([5, 6], read, withGiven(read, 5, 0))).toEqual([6]);
});

test('a new sign mends the cells on both its sides', () => {
  const read = withSign(blankPuzzle('takuzu', 4, 4), [5, 6], true);
  expect(unmended([5, 6, 7], read, withSign(read, [5, 6], false))).toEqual([7]);
});

test('a new border mends the cells on both its sides, and none whose region only gets another number', () => {
  const read = withRegion(blankPuzzle('suguru', 4, 4), [14, 15]);
  expect(unmended([0, 1, 4, 15], read, withRegion(read, [0]))).toEqual([15]);
});

test('the doubts are visited in reading order, round and round', () => {
  expect([0, 3, 9].map((cell) => doubtAfter([3, 9], cell))).toEqual([3, 9, 3]);
  expect(doubtAfter([], 0)).toBeUndefined();
});

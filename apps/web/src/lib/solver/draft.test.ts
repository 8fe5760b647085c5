import { generate } from '@puzzles/suguru-core';
import { expect, test } from 'vitest';
import { blankDraft, resized } from './draft';
import { carve } from './regions';
import { takuzuOf } from './testing/samples';

const rows = ({ width, regions }) =>
  regions
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'))
    .join(' ');

test('what a stroke cuts off becomes a region too', () => {
  expect(rows(carve(blankDraft('suguru', 4, 3), [1, 5, 4]))).toBe('0122 1122 2222');
});

test('a region drawn over others takes their cells', () => {
  const draft = carve(carve(blankDraft('suguru', 4, 2), [0, 1, 2]), [1, 5]);
  expect(rows(draft)).toBe('0123 4133');
});

test('drawing the regions of a puzzle, in any order, gives that puzzle', () => {
  const { puzzle } = generate({ width: 7, height: 5, seed: 3, largerRegions: true });
  const strokes = [...new Set(puzzle.regions)]
    .reverse()
    .map((region) => [...puzzle.regions.keys()].filter((cell) => puzzle.regions[cell] === region));
  expect(strokes.reduce(carve, blankDraft('suguru', 7, 5)).regions).toEqual(puzzle.regions);
});

test('resizing keeps the top left, and new cells join what is not yet drawn', () => {
  expect(resized(takuzuOf('1.0. .1.. ...0 0...'), 6, 2)).toEqual(takuzuOf('1.0... .1....'));
  expect(rows(resized(carve(blankDraft('suguru', 4, 3), [0, 1]), 5, 3))).toBe('00111 11111 11111');
  expect(resized(blankDraft('suguru', 2, 2), 4, 4)).toEqual(blankDraft('suguru', 4, 4));
});

test('the largest board is one region', () => {
  expect(new Set(resized(blankDraft('suguru', 6, 6), 50, 50).regions).size).toBe(1);
});

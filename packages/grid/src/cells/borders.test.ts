import { expect, test } from 'vitest';
import { borderChanges } from './borders';

const changes = (regions, cells) =>
  borderChanges({ width: 3, height: 2, regions: [...regions].map(Number) }, cells).map(
    ({ kind, cell, regions }) => `${kind} ${cell} ${regions.join('')}`,
  );

test('a border that can change alone does so, in both directions', () => {
  expect(changes('000111', [0, 1])).toEqual(['toggle 0 011222']);
  expect(changes('011222', [0, 1])).toEqual(['toggle 0 000111']);
});

test('regions that also meet elsewhere are joined, or one gives a cell to the other', () => {
  expect(changes('001001', [1, 2])).toEqual(['join 1 000000', 'move 2 000001', 'move 1 011001']);
});

test('a border that would part nothing moves a cell next door, or out on its own', () => {
  expect(changes('001001', [0, 1])).toEqual(['detach 0 012112', 'detach 1 012002', 'move 1 011001']);
});

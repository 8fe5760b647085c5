import { expect, test } from 'vitest';
import { conclusions, stepsOf } from '../testing/drawn';

test('cells that touch both places for a digit lose it', () => {
  const drawing = `
    a a b b
    b b b b`;
  expect(conclusions('pointing', drawing)).toEqual(['A2-1 B2-1', 'A2-2 B2-2']);
  expect(stepsOf('pointing', drawing)[0]).toMatchObject({ region: 0, digit: 1, cells: [0, 1], place: [] });
});

test('beside three places in a row, only the middle cell touches them all', () => {
  const drawing = `
    a b b
    a b b
    a b b`;
  expect(conclusions('pointing', drawing)).toEqual(['B2-1', 'B2-2', 'B2-3']);
});

test('places that are ruled out need not be touched', () => {
  const drawing = `
    b    b   b   b
    a123 a14 a23 a234
    c    c   c   c`;
  expect(conclusions('pointing', drawing)).toContain('A1-1 B1-1 A3-1 B3-1');
});

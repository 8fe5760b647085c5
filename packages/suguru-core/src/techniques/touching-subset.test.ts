import { expect, test } from 'vitest';
import { conclusions, stepsOf } from '../testing/drawn';

test('a pair across a border strikes from the cells that see both, by touch or by region', () => {
  const drawing = `
    a a12 b   b
    a a   b12 b
    a a   b   b`;
  // A2 sees B1 but not C2, and D1 sees C2 but not B1. B3 shares a region with one and touches the other.
  expect(conclusions('touching-pair', drawing)).toEqual(['C1-1 C1-2 B2-1 B2-2 B3-1 B3-2']);
  expect(stepsOf('touching-pair', drawing)).toMatchObject([{ cells: [1, 6], digits: [1, 2] }]);
});

test('three cells that all touch use up three digits', () => {
  const drawing = `
    a a12 b23 b
    a a13 b   b`;
  expect(conclusions('touching-triple', drawing)).toEqual(['C2-1 C2-2 C2-3']);
  expect(stepsOf('touching-triple', drawing)).toMatchObject([{ cells: [1, 2, 5], digits: [1, 2, 3] }]);
});

test('three in a row do not all touch', () => {
  const drawing = `
    a13 a12 b23 b
    a   a   b   b`;
  expect(conclusions('touching-triple', drawing)).toEqual([]);
});

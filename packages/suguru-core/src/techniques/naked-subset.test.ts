import { expect, test } from 'vitest';
import { conclusions, stepsOf } from '../testing/drawn';

test('two cells with two candidates between them keep those from the rest of their region', () => {
  const drawing = `
    a12  a134 a12
    a245 a356 a456`;
  expect(conclusions('naked-pair', drawing)).toEqual(['B1-1 A2-2']);
  expect(stepsOf('naked-pair', drawing)).toMatchObject([{ region: 0, cells: [0, 2], digits: [1, 2] }]);
});

test('no cell of a triple needs all three digits', () => {
  const drawing = `
    a12  a145 a23
    a456 a13  a2346`;
  expect(conclusions('naked-triple', drawing)).toEqual(['B1-1 C2-2 C2-3']);
  expect(stepsOf('naked-triple', drawing)).toMatchObject([
    { region: 0, cells: [0, 2, 4], digits: [1, 2, 3] },
  ]);
  expect(conclusions('naked-pair', drawing)).toEqual([]);
});

test('a pair that strikes nothing is no step', () => {
  expect(conclusions('naked-pair', 'a12 a12 / a34 a34')).toEqual([]);
});

test('a cell with one candidate is left to the singles', () => {
  expect(conclusions('naked-pair', 'a1 a12 / a a')).toEqual([]);
  expect(conclusions('naked-triple', 'a12 a23 a1 / a a a')).toEqual([]);
});

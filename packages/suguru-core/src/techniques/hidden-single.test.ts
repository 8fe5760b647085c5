import { expect, test } from 'vitest';
import { conclusions, stepsOf } from '../testing/drawn';

test('a digit that fits only one cell of its region goes there', () => {
  const drawing = `
    a a a
    b b b=3
    b b b`;
  expect(stepsOf('hidden-single', drawing)).toEqual([
    { technique: 'hidden-single', region: 0, place: [{ cell: 0, value: 3 }], eliminate: [] },
  ]);
});

test('notes count as eliminations, and one region can hold two singles', () => {
  const drawing = `
    a124 a12
    a12  a123`;
  expect(conclusions('hidden-single', drawing)).toEqual(['B2=3', 'A1=4']);
});

test('a digit with two places is no single', () => {
  expect(conclusions('hidden-single', 'a123 a123 / a124 a124')).toEqual([]);
});

import { expect, test } from 'vitest';
import { conclusions, stepsOf } from '../testing/drawn';

test('a cell that sees every digit but one takes that one', () => {
  const drawing = `
    a   a=1 a
    b=3 b   b
    b   b   b`;
  expect(stepsOf('naked-single', drawing)).toEqual([
    { technique: 'naked-single', region: 0, place: [{ cell: 0, value: 2 }], eliminate: [] },
  ]);
});

test('a region of one cell takes a 1', () => {
  expect(conclusions('naked-single', 'a b b / b b b')).toEqual(['A1=1']);
});

test('a single note is a single candidate, and two are not', () => {
  expect(conclusions('naked-single', 'a3 a12 / a a')).toEqual(['A1=3']);
});

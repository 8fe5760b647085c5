import { expect, test } from 'vitest';
import { conclusions, stepsOf } from '../testing/drawn';

test('two digits that fit only two cells strike the other candidates of those cells', () => {
  const drawing = `
    a1235 a3456 a3456
    a3456 a3456 a126`;
  expect(conclusions('hidden-pair', drawing)).toEqual(['A1-3 A1-5 C2-6']);
  expect(stepsOf('hidden-pair', drawing)).toMatchObject([{ region: 0, cells: [0, 5], digits: [1, 2] }]);
});

test('no digit of a triple needs all three cells', () => {
  const drawing = `
    a124 a456 a235
    a456 a136 a456`;
  expect(conclusions('hidden-triple', drawing)).toEqual(['A1-4 C1-5 B2-6']);
  expect(stepsOf('hidden-triple', drawing)).toMatchObject([
    { region: 0, cells: [0, 2, 4], digits: [1, 2, 3] },
  ]);
  expect(conclusions('hidden-pair', drawing)).toEqual([]);
});

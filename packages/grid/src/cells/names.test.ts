import { expect, test } from 'vitest';
import { refusedAs } from '../testing/refusal';
import { cellNamed, cellName, columnName } from './names';

test('columns go on past Z as in a spreadsheet', () => {
  expect([0, 25, 26, 49, 701, 702].map(columnName)).toEqual(['A', 'Z', 'AA', 'AX', 'ZZ', 'AAA']);
});

test('a cell is its column and its row from 1', () => {
  expect([cellName(0, 6), cellName(9, 6), cellName(2499, 50)]).toEqual(['A1', 'D2', 'AX50']);
});

test('a name leads back to its cell, as people type it', () => {
  const board = { width: 30, height: 12 };
  for (let cell = 0; cell < 360; cell++) expect(cellNamed(cellName(cell, 30), board)).toBe(cell);
  expect(cellNamed(' b 2 ', board)).toBe(31);
  for (const name of ['AE1', 'A13', 'A0', '2B', '', undefined]) expect(cellNamed(name, board)).toBeNull();
});

test('a cell without a width is refused for that', () => {
  expect(() => cellName(3)).toThrow(refusedAs('BAD_OPTION', 'width must be'));
});

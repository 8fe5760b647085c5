import { expect, test } from 'vitest';
import { cellName, columnName } from './cell-names';

test('columns go on past Z as in a spreadsheet', () => {
  expect([0, 25, 26, 49, 701, 702].map(columnName)).toEqual(['A', 'Z', 'AA', 'AX', 'ZZ', 'AAA']);
});

test('a cell is its column and its row from 1', () => {
  expect([cellName(0, 6), cellName(9, 6), cellName(2499, 50)]).toEqual(['A1', 'D2', 'AX50']);
});

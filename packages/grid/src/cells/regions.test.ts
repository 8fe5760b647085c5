import { expect, test } from 'vitest';
import { cellsByRegion, connectRegions, regionSizeByCell, regionsOfLabels } from './regions';

test.each([
  ['regions are numbered in order of first appearance', 'zza yaa', '001 211'],
  ['a region may bend back upwards', 'aba aaa', '010 000'],
  ['cells that meet only at a corner are not connected', 'ab ba', '01 23'],
  ['the end of a row is not connected to the start of the next', 'bba acc', '001 233'],
])('%s: %s', (_, labels, regions) => {
  const rows = labels.split(' ');
  expect(regionsOfLabels(rows[0].length, [...rows.join('')]).join('')).toBe(regions.replace(' ', ''));
});

test('connectRegions asks only about a cell and the one to its right or below it', () => {
  const asked = new Set<string>();
  connectRegions(2, 2, (cell, other) => {
    asked.add(`${cell}-${other}`);
    return cell > 0 || other === 1;
  });
  expect(asked).toEqual(new Set(['0-1', '0-2', '1-3', '2-3']));
});

test('each region lists its cells, and each cell the size of its region', () => {
  const regions = [0, 0, 1, 2, 1, 1];
  expect(cellsByRegion(regions)).toEqual([[0, 1], [2, 4, 5], [3]]);
  expect(regionSizeByCell(regions)).toEqual([2, 2, 3, 1, 3, 3]);
});

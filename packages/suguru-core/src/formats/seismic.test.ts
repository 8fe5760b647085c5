import { expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import { format } from './format';
import { parse } from './parse';

const puzzle = parse('3..\n..2\n\nAAB\nACB');

test('borders across, borders down, then the givens', () => {
  // Open, border, border, border; open, border, open.
  expect(parse('3x2T:a2aa,3d2')).toEqual(puzzle);
  expect(parse('3x2Tdh:a2az9,3d2')).toEqual(puzzle);
});

test('an ID is written only for sides that Seismic takes', () => {
  const square = parse('4...\n....\n....\n...1\n\nAAAA\nBBBB\nCCCC\nDDDD');
  expect(format(square, 'seismic')).toBe('4x4T:l11,4n1');
  expect(refusal(() => format(puzzle, 'seismic'))).toMatchObject({
    code: 'BAD_OPTION',
    message: expect.stringContaining('at least 4'),
  });
});

test('z is 26 open sides and no border', () => {
  const rows = parse(`${'....\n'.repeat(9)}\n${'AAAA\nBBBB\n'.repeat(4)}AAAA`);
  expect(format(rows, 'seismic')).toBe('4x9T:za31,zj');
  expect(parse('4x9T:za31,zj')).toEqual(rows);
});

test.each([
  ['3x2:a2aa,3d2', 'another game'],
  ['3x2T#123', 'random seed'],
  ['3x2T:a2,3d2', 'borders in this Seismic ID is too short'],
  ['3x2T:a2aa,3d', 'too short'],
  ['3x2T:a2aa,3d2a', 'too long'],
  ['3x2T:a2aa', 'a comma'],
  ['3x2T:a2aa,4d2', 'A1'],
  ['6x6u:AazEe', 'takuzu'],
])('%s is refused', (id, cause) => {
  expect(refusal(() => parse(id))).toMatchObject({ line: 1, message: expect.stringContaining(cause) });
});

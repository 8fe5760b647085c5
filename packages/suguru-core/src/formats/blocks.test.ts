import { expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import { parse } from './parse';

const puzzle = {
  game: 'suguru',
  width: 3,
  height: 3,
  regions: [0, 0, 1, 0, 2, 1, 2, 2, 2],
  givens: [3, null, null, null, null, 2, null, null, null],
};

test.each([
  '3..\n..2\n...\n\nAAB\nACB\nCCC',
  'EASY\n\naAb\nAcB\nCcc\n\n300\n002\n000',
  '3 3\n3 - -\n- - 2\n- - -\n7 7 10\n7 12 10\n12 12 12',
  'width\n3\n\nheight\n3\n\nregions\n0 0 1\n0 2 1\n2 2 2\n\nvalues\n300\n002\n000',
  'Givens:\n3..\n..2\n...\nRegions:\nAAB\nACB\nCCC',
  '3;;\n;;2\n;;\n;;\nA;A;B\nA;C;B\nC;C;C',
  '3;;;\n;;2;\n;;;\n;;;\nA;A;B;\nA;C;B;\nC;C;C;\n;;;',
  'Week 3,,,\n,,,\n,3,,\n,,,2\n,.,,\n,,,\n,A,A,B\n,A,C,B\n,C,C,C',
  '1 3 . .\n2 . . 2\n3 . . .\n\n1 A A B\n2 A C B\n3 C C C',
])('%j is the same puzzle', (text) => {
  expect(parse(text)).toEqual(puzzle);
});

test('a label that is used again, apart, is another region', () => {
  expect(parse('...\n...\n\nABA\nABA').regions).toEqual([0, 1, 2, 0, 1, 2]);
});

test('labels in the order of the alphabet are not taken for column letters', () => {
  expect(parse('A B C\nA B C\nA B C\n\n1 . .\n. . .\n. . .').height).toBe(3);
});

test('small letters are regions of their own once the capitals have run out', () => {
  const labels = 'ABCDEFGHIJKLMN\naOPQRSTUVWXYZZ';
  expect(parse(`${labels.replace(/\w/g, '.')}\n\n${labels}`).regions[14]).toBe(14);
});

test('a heading decides which block is the regions', () => {
  expect(refusal(() => parse('1 1\n2 2\n\n1 2\n1 2')).code).toBe('AMBIGUOUS_TEXT');
  expect(parse('1 1\n2 2\nregions\n1 2\n1 2').regions).toEqual([0, 1, 0, 1]);
});

test.each([
  ['3..\n..2\n...', 'BAD_TEXT', 1, 'A A B B'],
  ['3,,\n,,\n,,2', 'BAD_TEXT', 1, 'needs its regions'],
  ['3..\n..2\n\nAAB\nACB\nCCC', 'BAD_TEXT', 1, '2 rows, but the regions have 3'],
  ['3..\n..2.\n...\n\nAAB\nACB\nCCC', 'BAD_TEXT', 2, '4 cells'],
  ['3..\n..2\n...\n\nAAB\nAC\nCCC', 'BAD_TEXT', 6, '2 cells'],
  ['3..\n..2\n...\n\nAAB\nA.B\nCCC', 'BAD_TEXT', 6, 'B2 has no region'],
  ['3..\n..z\n...\n\nAAB\nACB\nCCC', 'BAD_TEXT', 2, '"z"'],
  ['4 4\n3..\n..2\n...\n\nAAB\nACB\nCCC', 'BAD_TEXT', 1, '4×4'],
  ['..\n..\n\nAA\nBB\n\n12\n34', 'BAD_TEXT', 7, 'third block'],
  ['3..\n..3\n...\n\nAAB\nACB\nCCC', 'BAD_PUZZLE', 2, 'C2 holds 3'],
  ['.....\n.....\n\nAAAAA\nAAAAA', 'TOO_LARGE', 4, '10 cells'],
  [',,\n,1,\n,,\n,,\n,,\nA,A,B\nA,C,B\nC,C,C', 'AMBIGUOUS_TEXT', 1, 'padding'],
  ['1 . .\n2 . .\n3 . .\n\n1 1 1\n2 2 2\n3 3 3', 'AMBIGUOUS_TEXT', 1, 'cells or labels'],
])('%j is refused', (text, code, line, cause) => {
  expect(refusal(() => parse(text))).toMatchObject({ code, line, message: expect.stringContaining(cause) });
});

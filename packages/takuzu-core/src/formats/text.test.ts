import { describe, expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import { parse } from './parse';

/** The puzzle's rows, parted by slashes. */
function read(text, options) {
  const { givens, width } = parse(text, options);
  return givens.map((piece, cell) => (cell > 0 && cell % width === 0 ? '/' : '') + (piece ?? '.')).join('');
}

describe('the same grid', () => {
  test.each([
    '1..0\n..0.\n....\n.1.1',
    '1..0..0......1.1',
    '1,,,0,,,0,,,,,,,1,,1',
    '4\n1..0\n..0.\n....\n.1.1\n\n',
    '4x4\n\n1..0\n..0.\n....\n.1.1',
    'EASY\n1..0\n..0. # tricky\n….\n.1.1\n\nFrom the Sunday paper',
    'Daily binary\n------------\n1..0\n..0.\n....\n.1.1',
    '```\n1 . . 0\n\n. . 0 .\n\n. . . .\n\n. 1 . 1\n```',
    '\ufeff1;;;0\r\n;;0;\r\n;;;\r\n;1;;1\r\n',
    '1;;;0;\n;;0;;\n;;;;\n;1;;1;',
    '1,,,0,,\n,,0,\n,,,\n,1,,1',
    'Week 3,,,\n,,,\n1,,,0\n,,0,\n,,,\n,1,,1',
    '4,4,,\n1,,,0\n,,0,\n,,,\n,1,,1\n,,,\n,,,',
    ',,,,\n,1,.,.,0\n,.,.,0,.\n,.,.,.,.\n,.,1,.,1\n,,,,',
    '1.0,,,0.0\n,,0.0,\n,,,\n,1.0,,1.0',
    '1\t\t\t0\n\t\t0\t\n\t\t\t\n\t1\t\t1',
    '"1..0",\n"..0.",\n"....",\n".1.1"',
    '  ABCD\n1 1..0\n2 ..0.\n3 ....\n4 .1.1',
    '1 | 1 . . 0\n2 | . . 0 .\n3 | . . . .\n4 | . 1 . 1',
    ',1,2,3,4\n1,1,,,0\n2,,,0,\n3,,,,\n4,,1,,1',
    '|1| | |0|\n|-|-|-|-|\n| | |0| |\n| | | | |\n| |1| |1|',
    '| | | | |\n|--|--|--|--|\n|1| | |0|\n| | |0| |\n| | | | |\n| |1| |1|',
    '+-+-+-+-+\n|1| | |0|\n+-+-+-+-+\n| | |0| |\n+-+-+-+-+\n| | | | |\n+-+-+-+-+\n| |1| |1|\n+-+-+-+-+',
    'X..o\n..O.\n----\n.x.X',
    'B??W\n??w?\n????\n?b?B',
    '●··○\n··○·\n····\n·●·●',
    '1xx0\nxx0x\nXXXX\nx1x1',
    '1--2\n--2-\n----\n-1-1',
    '1220\n2202\n2222\n2121',
    '1002\n0020\n0000\n0101',
  ])('%j', (text) => {
    expect(read(text)).toBe('1..0/..0./..../.1.1');
  });
});

test('rows of empty fields at the edge are cells where that makes a square', () => {
  expect(read(',,,\n1,,0,\n,1,,\n,,,')).toBe('..../1.0./.1../....');
});

test('a size gives its sides in either order, and short rows of 1 and 0 are no size', () => {
  expect([read('4 2\n1...\n..0.'), read('2 4\n1...\n..0.')]).toEqual(['1.../..0.', '1.../..0.']);
  expect([read('10\n01'), read('1 0\n0 1'), read('10x10\nxxx1x')]).toEqual(['10/01', '10/01', '10.10/...1.']);
});

test('2 is a ring in a full grid, and empty where it far outnumbers the discs', () => {
  expect(read('1221\n2112\n1212\n2121')).toBe('1001/0110/1010/0101');
  expect(read('1222\n2212\n2222\n2122')).toBe('1.../..1./..../.1..');
});

test('an option decides between two legal readings', () => {
  expect(refusal(() => parse('10\n21')).code).toBe('AMBIGUOUS_TEXT');
  expect([read('10\n21', { empty: '2' }), read('10\n21', { empty: '0' })]).toEqual(['10/.1', '1./01']);
  expect(read('x0\n..', { empty: 'x' })).toBe('.0/..');
});

test('lines must differ unless an option or a comment says otherwise', () => {
  const puzzles = [
    parse('1.\n..'),
    parse('1.\n..', { distinctLines: false }),
    parse('1.\n.. # Lines may repeat'),
  ];
  expect(puzzles.map((puzzle) => puzzle.distinctLines)).toEqual([true, false, false]);
});

test.each([
  ['', 'BAD_TEXT', 1, 'no grid'],
  ['1..\n..0.\n....\n.1.1', 'BAD_TEXT', 1, '3 cells'],
  ['# a\n1..0\n..0..\n....\n.1.1', 'BAD_TEXT', 3, '5 cells'],
  ['1,,,0\n,,0\n,,,\n,1,,1', 'BAD_TEXT', 2, '3 cells'],
  ['l..0\n..0.\n....\n.1.1', 'BAD_TEXT', 1, '"l"'],
  ['1..0\n..0.\n....\n3333', 'BAD_TEXT', 4, '"3"'],
  ['Today\n4\n1..0\n..0.\n....', 'BAD_TEXT', 2, '4 wide and 3 high'],
  ['1..0\n..0.\n\n....\n.1.1', 'BAD_TEXT', 4, 'second grid'],
  ['  A B C D\n1 1 . . 0\n2 . . 0 .\n4 . 1 . 1', 'BAD_TEXT', 2, '5 cells'],
  ['1..0..0......1.', 'BAD_TEXT', 1, 'square number'],
  ['X..B\n....', 'BAD_TEXT', 1, '"B" does not belong'],
  ['1     0\n  1 0\n0   1\n    0 1', 'BAD_TEXT', 1, 'Spaces cannot'],
  ['AABB\nACBB\n\n1...\n..2.', 'BAD_TEXT', 1, 'not a Takuzu in a known form'],
  ['1,NaN,,0\n,,0,\n,,,\n,1,,1', 'BAD_TEXT', 1, '"NaN"'],
  ['NaN,,,\n1,,0,1\n,,,\n,1,,1', 'BAD_TEXT', 1, '"NaN"'],
  ['#DIV/0!,,,0\n,,0,\n,,,\n,1,,1', 'BAD_TEXT', 1, '"#DIV/0!"'],
  ['1,about 1,,0\n,,0,\n,,,\n,1,,1', 'BAD_TEXT', 1, '"about 1"'],
  ['1 . . 0\n. . 0 .\n. . . .\n. one . 1', 'BAD_TEXT', 4, '"one"'],
  ['X..0\n....', 'AMBIGUOUS_TEXT', 1, 'X may be'],
  ['Week\n----\n1..0\n..0.', 'AMBIGUOUS_TEXT', 2, 'underline'],
  ['1,,,0\n,,0,\n,,,\n,1,,1\n,,,', 'AMBIGUOUS_TEXT', 5, 'padding'],
  ['0;1;\n'.repeat(5), 'AMBIGUOUS_TEXT', 1, 'padding'],
  ['4\n,,,\n1,,,0\n,,0,\n,1,,1\n,,,', 'AMBIGUOUS_TEXT', 2, 'padding'],
  [`${'.'.repeat(51)}\n`.repeat(2), 'TOO_LARGE', 1, '51'],
])('%j is refused', (text, code, line, cause) => {
  expect(refusal(() => parse(text))).toMatchObject({ code, line, message: expect.stringContaining(cause) });
});

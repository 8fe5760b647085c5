import { expect, test } from 'vitest';
import { kindOfLine } from './line-kinds';

test.each(
  Object.entries({
    blank: ['```text', '', ' \u00a0'],
    comment: ['# easy', '"# easy",,'],
    prose: [
      'Takuzu',
      'No. 12',
      'Saturday 10 January',
      'my best one',
      '2026-12-25',
      '25/12/2026',
      '=====',
      'Головоломка',
      '[Daily]',
      'sep=;',
    ],
    word: ['EASY', 'AABBCD'],
    size: ['8', '10 12', '8x6', '6;6;;;;'],
    id: [
      'T1abcde',
      '6x6u:abc',
      '"4x4T:a,b"',
      'https://example.org/takuzu/#p=T1abc',
      'puzz.link/p?suguru/2/2/001i',
    ],
    json: ['\ufeff{"game":', '[[0,1]', '['],
    // A mistyped row must never pass for a title.
    cells: ['01l.l0', '0lI..1', 'Xoo..x', 'xoo xox', '3 3 3 3', '1 ABBBBC', '10.01.1010', 'A B C', ';;;'],
  }).flatMap(([kind, lines]) => lines.map((line) => [line, kind])),
)('%j is %s', (line, kind) => {
  expect(kindOfLine(line)).toBe(kind);
});

import { expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import { format } from './format';
import { parse } from './parse';

const puzzle = parse('3..\n..2\n\nAAB\nACB');
const drawing = `+---+---+---+
| 3   . | . |
+   +---+   +
| . | . | 2 |
+---+---+---+`;

test('text is a drawing', () => {
  expect(format(puzzle)).toBe(drawing);
});

test.each([
  `Monday\n\n${drawing.replaceAll('.', ' ').replaceAll('\n', ' \r\n    ')}`,
  '+-+-+-+\n|3 0|0|\n+ +–+ +\n|0|0|2|\n+-+-+-+',
  '    A   B   C\n  ┌───────┬───┐\n1 │ 3   · │ · │\n  │   ┌───┤   │\n2 │ · │ · │ 2 │\n  └───┴───┴───┘',
])('%j is the same puzzle', (text) => {
  expect(parse(text)).toEqual(puzzle);
});

test.each([
  [drawing.replace('3   .', '3  .'), 2, 'right edge'],
  [drawing.replace('3   . |', '3   .| '), 2, 'no Suguru given'],
  [drawing.replace('+   +---+', '+   +- -+'), 3, 'border of dashes'],
  [drawing.replace('+   +---+', '+   +   +'), 4, 'A2 and B2 closes no region'],
  [drawing.replace('+   +---+   +\n', ''), 3, 'border of dashes'],
  [drawing.slice(14), 1, 'top edge'],
  [`${drawing.slice(0, -14)}\n+   +---+   +`, 5, 'bottom edge'],
  ['+-+-+\n|0|1|\n+-+-+\n|1|.|\n+-+-+', 2, 'no regions'],
])('%j is refused', (text, line, cause) => {
  expect(refusal(() => parse(text))).toMatchObject({ line, message: expect.stringContaining(cause) });
});

import { expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import { format, generate, parse, parseReadings } from '../index';

test.each([
  ['takuzu', ['text', 'json', 'code', 'unruly']],
  ['suguru', ['text', 'json', 'code', 'seismic', 'puzzlink']],
])('every form of a %s reads back as that one puzzle, without naming the game', (game, forms) => {
  const { puzzle } = generate({ game, size: 6, seed: 1 });
  for (const form of forms) expect(parseReadings(format(puzzle, form))).toEqual([puzzle]);
});

test('a grid of 0, 1 and 2 has two readings', () => {
  const text = '1201\n0120\n2012\n1120';
  expect(refusal(() => parse(text)).code).toBe('AMBIGUOUS_TEXT');
  expect(parseReadings(text)).toEqual([parse('1.01\n01.0\n.01.\n11.0'), parse('10.1\n.10.\n0.10\n110.')]);
});

test('a text without a reading is refused with its line', () => {
  expect(refusal(() => parseReadings('1..0\n.1..\n0..\n....'))).toMatchObject({ code: 'BAD_TEXT', line: 3 });
});

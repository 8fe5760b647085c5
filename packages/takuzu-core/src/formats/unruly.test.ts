import { expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import { format } from './format';
import { parse } from './parse';

const puzzle = parse('10.... ...... ...... ...... ...... .1....'.replaceAll(' ', '\n'));

test('letters skip and place, z only skips, and the last closes the list', () => {
  expect(format(puzzle, 'unruly')).toBe('6x6u:AazEe');
  expect(format({ ...puzzle, distinctLines: false }, 'unruly')).toBe('6x6:AazEe');
});

test.each(['6x6udn:AaZEE', 'https://example.org/unruly.html#6x6u%3AAazEe'])('%s is the same puzzle', (id) => {
  expect(parse(id)).toEqual(puzzle);
});

test.each([
  ['6x6u#12345', 'random seed'],
  ['6x6u:AazE', 'too short'],
  ['6x6u:AazEea', 'too long'],
  ['6x6u:Aa2Ee', '"2"'],
  ['6x6q:AazEe', 'starts like'],
  ['2x2T:d,1c', 'suguru'],
  ['999999x999999:a', 'from 2 to 50'],
])('%s is refused', (id, cause) => {
  expect(refusal(() => parse(id))).toMatchObject({ line: 1, message: expect.stringContaining(cause) });
});

test.each([16, 49])('no ID is written for %i cells', (cells) => {
  expect(refusal(() => format(parse('.'.repeat(cells)), 'unruly')).message).toMatch(
    'even sides of at least 6',
  );
});

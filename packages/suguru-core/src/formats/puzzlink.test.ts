import { expect, test } from 'vitest';
import { refusal } from '../../../grid/src/testing/refusal';
import { format } from './format';
import { parse } from './parse';

const puzzle = parse('3..\n..2\n\nAAB\nACB');

test('each list of borders is padded to five bits', () => {
  // 0111(0) is e, and 010(00) is 8.
  expect(format(puzzle, 'puzzlink')).toBe('https://puzz.link/p?suguru/3/2/e83j2');
});

test.each([
  'http://example.org/p.html?suguru_edit/3/2/e83j2/',
  '<https://example.org/p?suguru%2F3%2F2%2Fe83j2&ref=1>',
])('%s is the same puzzle', (url) => expect(parse(url)).toEqual(puzzle));

test.each([
  ['suguru/3/2/e83j2g0', 'holes'],
  ['suguru/3/2/e8.j2', 'unknown value'],
  ['suguru/3/2/e83j', 'too short'],
  ['suguru/3/2/e', 'cut or mistyped'],
  ['suguru/3/2/z83j2', 'cut or mistyped'],
  ['suguru/3/2', 'width/height/body'],
  ['suguru/51/2/e83j2', 'from 2 to 50'],
  ['ripple/3/2/e83j2', '"ripple"'],
])('%s is refused', (query, cause) => {
  expect(refusal(() => parse(`https://puzz.link/p?${query}`)).message).toMatch(cause);
});

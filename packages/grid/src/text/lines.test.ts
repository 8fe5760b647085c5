import { expect, test } from 'vitest';
import { PuzzleError } from '../checks/error';
import { refusal } from '../testing/refusal';
import { cleanText } from './lines';
import { atLine, badText } from './refusals';

test('lines keep their numbers through comments, blanks and every line end', () => {
  expect(cleanText('\ufeff# one\r\n０\u00a0–…\r\r\n\r1 # two\n# three\n| # | A |')).toEqual({
    comments: [
      { line: 1, text: '# one' },
      { line: 4, text: ' # two' },
      { line: 5, text: '# three' },
    ],
    lines: [
      { line: 2, text: '0 -...', afterBlank: false },
      { line: 4, text: '1', afterBlank: true },
      { line: 6, text: '| # | A |', afterBlank: false },
    ],
  });
});

test('only text of up to 1 MB is read', () => {
  expect(cleanText(' '.repeat(2 ** 20)).lines).toEqual([]);
  expect(refusal(() => cleanText(' '.repeat(2 ** 20 + 1))).code).toBe('TOO_LARGE');
  expect(refusal(() => cleanText(undefined)).code).toBe('BAD_TEXT');
});

test('a refusal gets a line unless it has one', () => {
  const lineOf = (error) =>
    refusal(() =>
      atLine(5, () => {
        throw error;
      }),
    ).line;
  expect([new PuzzleError('BAD_CODE', 'Cut.'), badText(2, 'noGrid')].map(lineOf)).toEqual([5, 2]);
});

import { expect, test } from 'vitest';
import { symbolsOfText } from './text-symbols';

test.each([
  ['1 . . 0\r\n. . 1 .\r\nA1=B1', 'digits'],
  ['Monday\nX,,O,\n,x,,', 'letters'],
  ['● . ○ .\n. . ● .', null],
  ['T11gJDGt6i', null],
])('%j is written in %s', (text, symbols) => expect(symbolsOfText(text)).toBe(symbols));

import { expect, test } from 'vitest';
import { formatTime } from './time';

test.each([
  [999, '0:00'],
  [245_000, '4:05'],
  [3_599_999, '59:59'],
  [3_723_000, '1:02:03'],
])('%i milliseconds read as %s', (milliseconds, text) => {
  expect(formatTime(milliseconds)).toBe(text);
});

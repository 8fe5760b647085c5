import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shorten, wrap } from './fit';

const letters = (text) => text.replace(/\p{M}/gu, '').length;

test('lines break at spaces, and inside only a word that is too long', () => {
  expect(wrap('one two three', 7, letters)).toEqual(['one two', 'three']);
  expect(wrap('a marmalade jar', 5, letters)).toEqual(['a mar', 'malad', 'e jar']);
});

test('an accent stays with its letter', () => {
  expect(wrap('ка\u0301ша', 2, letters)).toEqual(['ка\u0301', 'ша']);
});

test('wrapping loses nothing and overfills no line', () => {
  const words = fc.array(fc.stringMatching(/^[a-z]{1,12}$/), { minLength: 1 });
  fc.assert(
    fc.property(words, fc.integer({ min: 1, max: 30 }), (list, width) => {
      const lines = wrap(list.join(' '), width, letters);
      expect(lines.join('').replaceAll(' ', '')).toBe(list.join(''));
      expect(Math.max(...lines.map(letters))).toBeLessThanOrEqual(width);
    }),
  );
});

test('only text that is too wide is cut short', () => {
  expect(shorten('one two', 7, letters)).toBe('one two');
  expect(shorten('one two three', 9, letters)).toBe('one two…');
});

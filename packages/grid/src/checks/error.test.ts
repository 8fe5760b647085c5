import { expect, test } from 'vitest';
import { PuzzleError, quote } from './error';

test('the line number is in the message and in a property', () => {
  expect(new PuzzleError('BAD_TEXT', 'Too short.', { line: 3 })).toMatchObject({
    code: 'BAD_TEXT',
    line: 3,
    message: 'Line 3: Too short.',
  });
  expect(new PuzzleError('GAVE_UP', 'Too long.').message).toBe('Too long.');
});

test('instanceof holds for another copy of the class, and for nothing else', () => {
  expect(Object.assign(new Error(), { name: 'PuzzleError', code: 'BAD_CODE' }) instanceof PuzzleError).toBe(
    true,
  );
  expect(Object.assign(new Error(), { code: 'ENOENT' }) instanceof PuzzleError).toBe(false);
  expect(null instanceof PuzzleError).toBe(false);
});

test('any value can be quoted briefly', () => {
  const values = ['a\nb', [1], () => 1, Object.create(null), null, 5n, Symbol('s')];
  expect(values.map(quote)).toEqual([
    '"a\\nb"',
    'an array',
    'a function',
    'an object',
    'null',
    '5',
    'Symbol(s)',
  ]);
  expect([Promise.resolve(), new ArrayBuffer(1)].map(quote)).toEqual(['a Promise', 'an ArrayBuffer']);
  expect(quote('x'.repeat(99))).toBe(`"${'x'.repeat(40)}…"`);
});

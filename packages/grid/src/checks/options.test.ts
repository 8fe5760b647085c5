import { expect, test } from 'vitest';
import { localeOption, readGenerateOptions, wholeOption } from './options';
import { refusal } from '../testing/refusal';

const read = (options) => readGenerateOptions(options, 8, 'own');

test.each([
  [{}, 8, 8],
  [{ size: 6, own: true }, 6, 6],
  [{ width: 5 }, 5, 5],
  [{ height: 30 }, 30, 30],
  [{ size: 6, height: 4 }, 6, 4],
])('%j is %i by %i', (options, width, height) => {
  expect(read(options)).toMatchObject({ width, height, level: undefined });
});

test('a seed is kept, or drawn afresh', () => {
  expect(read({ seed: 0 }).seed).toBe(0);
  expect(read({}).seed).not.toBe(read({}).seed);
});

test.each([
  [null, 'must be an object'],
  [[], 'not an array'],
  [{ sise: 6 }, 'no option "sise"'],
  [{ size: 3 }, 'from 4 to 30'],
  [{ width: '6' }, 'width must'],
  [{ height: 6.5 }, 'height must'],
  [{ level: 'Hard' }, 'one of easy'],
  [{ seed: NaN }, 'seed must'],
])('%j is refused', (options, cause) => {
  expect(refusal(() => read(options))).toMatchObject({
    code: 'BAD_OPTION',
    message: expect.stringContaining(cause),
  });
});

test('a whole number may have no upper limit', () => {
  expect(wholeOption('limit', 1e9, 1)).toBe(1e9);
  expect(refusal(() => wholeOption('limit', 0, 1)).message).toMatch('of at least 1');
});

test('a locale is English unless another supported one is asked for', () => {
  expect([localeOption(), localeOption('fr-CA')]).toEqual(['en', 'fr']);
  expect(refusal(() => localeOption('ja')).message).toMatch('pt-BR');
});

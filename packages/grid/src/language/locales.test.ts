import { expect, test } from 'vitest';
import { LOCALES, matchLocale } from './locales';

test('every supported language matches itself', () => {
  expect(LOCALES.map(matchLocale)).toEqual(LOCALES);
});

test.each([
  ['de-AT', 'de'],
  ['nl_NL.UTF-8', 'nl'],
  ['pt', 'pt-BR'],
  ['PT_br', 'pt-BR'],
  ['pt-AO', 'pt-PT'],
  ['ja', null],
  ['', null],
])('%j is %s', (tag, locale) => expect(matchLocale(tag)).toBe(locale));

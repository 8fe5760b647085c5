import { expect, test } from 'vitest';
import { catalogue, LOCALES, matchLocale } from './locales';

test('every supported language matches itself', () => {
  expect(LOCALES.map(matchLocale)).toEqual(LOCALES);
});

test.each([
  ['de-AT', 'de'],
  ['nl_NL.UTF-8', 'nl'],
  ['pt', 'pt-BR'],
  ['PT_br', 'pt-BR'],
  ['pt-AO', 'pt-PT'],
  ['pt-Latn-BR', 'pt-BR'],
  ['pt.UTF-8', 'pt-BR'],
  ['de@euro', 'de'],
  ['ja', null],
  ['', null],
  [undefined, null],
])('%j is %s', (tag, locale) => expect(matchLocale(tag)).toBe(locale));

test('a catalogue imports only the language that is asked for, and English by default', async () => {
  const imported: string[] = [];
  const load = catalogue(async (locale) => {
    imported.push(locale);
    return { messages: `words in ${locale}` };
  });
  expect(imported).toEqual([]);
  expect([await load('pt-BR'), await load()]).toEqual(['words in pt-BR', 'words in en']);
  expect(imported).toEqual(['pt-BR', 'en']);
});

test('a catalogue passes on a failed download, and tries again when next asked', async () => {
  let online = false;
  const load = catalogue(async () => {
    if (!online) throw new Error('offline');
    return { messages: 'Wörter' };
  });
  await expect(load('de')).rejects.toThrow('offline');
  online = true;
  expect(await load('de')).toBe('Wörter');
});

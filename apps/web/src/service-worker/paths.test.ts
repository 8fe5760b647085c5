import { expect, test } from 'vitest';
import { pathsFor, translatePath } from './paths';

test.each([
  ['/takuzu/', 'pt-BR', '/pt-BR/takuzu/'],
  ['/pt-BR/takuzu/', 'en', '/takuzu/'],
  ['/de/', 'nl', '/nl/'],
  ['/demo/', 'nl', '/nl/demo/'],
])('%s in %s is %s', (path, locale, expected) => {
  expect(translatePath(path, locale)).toBe(expected);
});

test('a language needs the shared files and its own, and no other’s', () => {
  const assets = ['/a.js', '/b.en.js', '/c.pt-BR.js', '/d.pt-PT.js'];
  const pages = ['/', '/pt-BR/', '/pt-PT/'];
  expect(pathsFor('pt-PT', assets, pages)).toEqual(['/a.js', '/d.pt-PT.js', '/pt-PT/']);
  expect(pathsFor('en', assets, pages)).toEqual(['/a.js', '/b.en.js', '/']);
});

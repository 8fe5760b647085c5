import { expect, test } from 'vitest';
import { filesOf, translatePath, usualPath } from './paths';

test.each([
  ['/takuzu/', 'pt-BR', '/pt-br/takuzu/'],
  ['/pt-BR/takuzu/', 'en', '/takuzu/'],
  ['/pt-br/takuzu/', 'en', '/takuzu/'],
  ['/de/', 'nl', '/nl/'],
  ['/demo/', 'nl', '/nl/demo/'],
])('%s in %s is %s', (path, locale, expected) => {
  expect(translatePath(path, locale)).toBe(expected);
});

test.each([
  ['', '/'],
  ['/index.html', '/'],
  ['/pt-BR/takuzu', '/pt-br/takuzu/'],
  ['/de/takuzu/index', '/de/takuzu/'],
  ['/pt-PT/__data.json', '/pt-pt/__data.json'],
])('“%s” is stored as %s', (path, expected) => {
  expect(usualPath(path)).toBe(expected);
});

test('a language needs the shared files and its own, and not the scanner or what is for hosts, crawlers or other sites', () => {
  const [shared, english, brazilian] = ['a.js', 'b.en.js', 'c.pt-br.js'].map(
    (name) => `/_app/immutable/${name}`,
  );
  const all = [
    ...[shared, english, brazilian, '/icon.svg', '/manifest.webmanifest', '/pt-br/manifest.webmanifest'],
    ...['/', '/embed/', '/__data.json', '/pt-br/', '/pt-br/embed/', '/pt-pt/'],
    '/_app/immutable/workers/scanner-worker-d.js',
    ...['/.nojekyll', '/404.html', '/preview.png', '/embed/takuzu.html', '/embed/takuzu/'],
  ];
  expect(filesOf('pt-BR', all)).toEqual({
    code: [shared, brazilian],
    catalogues: [brazilian],
    pages: ['/pt-br/', '/pt-br/embed/'],
    optional: ['/icon.svg', '/pt-br/manifest.webmanifest'],
  });
  expect(filesOf('en', all)).toEqual({
    code: [shared, english],
    catalogues: [english],
    pages: ['/', '/embed/', '/__data.json'],
    optional: ['/icon.svg', '/manifest.webmanifest'],
  });
});

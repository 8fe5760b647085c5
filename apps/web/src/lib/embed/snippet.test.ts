import { expect, test } from 'vitest';
import type { EmbedChoices } from './choices';
import { snippetOf } from './snippet';

const CHOICES: EmbedChoices = {
  game: 'suguru',
  source: 'fresh',
  series: 'gazette',
  width: 7,
  height: 7,
  difficulty: 'hard',
  week: [1, 2, 3, 4, 5, 6, 4],
  symmetry: '',
  symbols: '',
  shareUrl: '',
  largerRegions: true,
  signs: false,
  repeatLines: false,
  code: 'S1abc',
  locale: 'nl',
  theme: 'auto',
  controls: 'full',
  storageKey: null,
  kind: 'script',
};
const snippet = (changes, title = 'Tectonic') =>
  snippetOf({ ...CHOICES, ...changes }, 'https://example.org/games/', title);

test.each([
  [{}, '<suguru-board size="7" level="hard" larger-regions lang="nl"></suguru-board>'],
  [{ game: 'takuzu', largerRegions: false }, '<takuzu-board size="7" level="hard" lang="nl"></takuzu-board>'],
  [
    { game: 'takuzu', largerRegions: false, signs: true },
    '<takuzu-board size="7" level="hard" signs lang="nl"></takuzu-board>',
  ],
  [
    { game: 'takuzu', width: 4, height: 11, largerRegions: false, repeatLines: true },
    '<takuzu-board width="4" height="11" level="hard" repeat-lines lang="nl"></takuzu-board>',
  ],
  [{ game: 'takuzu', source: 'daily', signs: true }, '<takuzu-board daily lang="nl"></takuzu-board>'],
  [{ source: 'daily', theme: 'dark' }, '<suguru-board daily lang="nl" theme="dark"></suguru-board>'],
  [
    { source: 'code', storageKey: 'k' },
    '<suguru-board code="S1abc" lang="nl" storage-key="k"></suguru-board>',
  ],
  [
    { width: 9, height: 11, difficulty: 4, largerRegions: false, symmetry: 'mirror' },
    '<suguru-board width="9" height="11" stars="4" symmetry="mirror" lang="nl"></suguru-board>',
  ],
  [
    { source: 'series', difficulty: 'week', storageKey: 'k' },
    '<suguru-board daily series="gazette" size="7" stars="1,2,3,4,5,6,4" larger-regions lang="nl" storage-key="daily"></suguru-board>',
  ],
  [
    { source: 'series', difficulty: 'rising', largerRegions: false },
    '<suguru-board daily series="gazette" size="7" lang="nl" storage-key></suguru-board>',
  ],
])('%o gives only the attributes that matter', (changes, element) => {
  expect(snippet(changes)).toBe(
    `<script src="https://example.org/games/puzzles.js" defer></script>\n${element}`,
  );
});

test('a publisher’s texts stay inside their attributes', () => {
  const texts = { source: 'series', series: '"><b>&', shareUrl: 'https://example.org/?a="&b' };
  expect(snippet(texts)).toContain('series="&quot;&gt;&lt;b&gt;&amp;"');
  expect(snippet(texts)).toContain('share-url="https://example.org/?a=&quot;&amp;b"');
  const query = /src="[^?]*([^"]*)"/.exec(snippet({ ...texts, kind: 'iframe' }))[1].replaceAll('&amp;', '&');
  expect(Object.fromEntries(new URLSearchParams(query))).toMatchObject({
    series: texts.series,
    'share-url': texts.shareUrl,
  });
});

test('an iframe carries the options in its address, and escapes its attributes', () => {
  expect(snippet({ kind: 'iframe', source: 'daily', storageKey: '"&' }, 'a "b"')).toContain(
    'src="https://example.org/games/embed/suguru/?daily&amp;lang=nl&amp;storage-key=%22%26" title="a &quot;b&quot;"',
  );
});

import { expect, test } from 'vitest';
import { snippetOf, type EmbedChoices } from './snippet';

const CHOICES: EmbedChoices = {
  game: 'suguru',
  source: 'fresh',
  size: 7,
  level: 'hard',
  largerRegions: true,
  signs: false,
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
  [{ game: 'takuzu', source: 'daily', signs: true }, '<takuzu-board daily lang="nl"></takuzu-board>'],
  [{ source: 'daily', theme: 'dark' }, '<suguru-board daily lang="nl" theme="dark"></suguru-board>'],
  [
    { source: 'code', storageKey: 'k' },
    '<suguru-board code="S1abc" lang="nl" storage-key="k"></suguru-board>',
  ],
])('%o gives only the attributes that matter', (changes, element) => {
  expect(snippet(changes)).toBe(
    `<script src="https://example.org/games/puzzles.js" defer></script>\n${element}`,
  );
});

test('an iframe carries the options in its address, and escapes its attributes', () => {
  expect(snippet({ kind: 'iframe', source: 'daily', storageKey: '"&' }, 'a "b"')).toContain(
    'src="https://example.org/games/embed/suguru/?daily&amp;lang=nl&amp;storage-key=%22%26" title="a &quot;b&quot;"',
  );
});

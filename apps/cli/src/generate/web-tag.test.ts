import { expect, test } from 'vitest';
import { webTagNote } from './web-tag';

test.each([
  ['suguru', {}, '<suguru-board daily></suguru-board>'],
  ['suguru', { series: 'a "b"\n', largerRegions: true }, 'series="a &#34;b&#34;&#10;" larger-regions>'],
  ['takuzu', { stars: [1, 2, 3, 4, 5, 6, 4], symmetry: 'mirror' }, 'stars="1,2,3,4,5,6,4" symmetry="mirror"'],
  ['takuzu', { level: ['master'], signs: true, repeatLines: true }, 'level="master" signs>'],
  ['takuzu', { signs: true, distinctLines: true }, 'express --distinct-lines'],
  ['takuzu', { repeatLines: true }, '<takuzu-board daily repeat-lines>'],
  ['takuzu', { extraDisc: true }, 'express --extra-disc'],
  ['suguru', { regions: 'heart.txt' }, 'express --regions'],
])('the note on a %s with %j', (game, flags, expected) => {
  expect(webTagNote(game, flags).join('\n')).toContain(expected);
});

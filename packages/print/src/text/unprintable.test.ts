import fontkit from '@cantoo/fontkit';
import { expect, test } from 'vitest';
import { inFont, measures } from './measures';
import { INTER } from '../pdf/inter';
import { findUnprintable } from './unprintable';

test.each([
  ['Łódź, Ελλάδα, Київ ★', null],
  ['Pasted\u00ad\u200b\u200e\ttext', null],
  ['Level 数独', '数'],
  ['Party 🎉', '🎉'],
  ['Bell\u0007', '\u0007'],
])('the first unprintable character of %j is %j', (title, character) => {
  expect(findUnprintable(title)).toBe(character);
});

test.each(['regular', 'semibold'])('the table of widths agrees with the %s font', (weight) => {
  const font = fontkit.create(Buffer.from(INTER[weight], 'base64'));
  const characters = Array.from({ length: 0xd000 }, (_, codePoint) => String.fromCodePoint(codePoint));
  const drawn = characters.filter((character) => font.hasGlyphForCodePoint(character.codePointAt(0)));
  expect(characters.filter(inFont)).toEqual(drawn);
  const width = (character) =>
    font.glyphForCodePoint(character.codePointAt(0)).advanceWidth / font.unitsPerEm;
  expect(drawn.filter((one) => Math.abs(measures[weight](one) - width(one)) > 0.001)).toEqual([]);
});

// Writes src/pdf/inter.ts. The font is a module so that PDFs need no file or network access anywhere.
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';

const RANGES = [
  [0x20, 0x7e], // Basic Latin
  [0xa0, 0x36f], // Latin-1, Latin Extended A and B, phonetic letters, modifiers and accents
  [0x370, 0x52f], // Greek and Cyrillic
  [0x1e00, 0x1fff], // Latin Extended Additional and Greek Extended
  [0x2010, 0x2027], // Punctuation, without the invisible marks
  [0x202f, 0x205e],
  [0x2070, 0x20bf], // Superscripts, subscripts and currencies
  [0x2100, 0x2199], // Letterlike symbols, fractions and arrows
  [0x2200, 0x22ff], // Mathematics
  [0x25a0, 0x27bf], // Shapes, stars, hearts and ticks
  [0x2c60, 0x2c7f], // Latin Extended C and D
  [0xa720, 0xa7ff],
];
const characters = RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset)),
).join('');

/** @param {string} weight */
async function base64Of(weight) {
  const path = createRequire(import.meta.url).resolve(
    `@expo-google-fonts/inter/${weight}/Inter_${weight}.ttf`,
  );
  const subset = await subsetFont(await readFile(path), characters, {
    // No ligatures or alternates, so that text copied from a PDF is the text that went in.
    keepFeatures: ['kern', 'mark', 'mkmk', 'ccmp'],
    noHinting: true,
    preserveNameIds: [13, 14], // The licence notice
  });
  return subset.toString('base64');
}

await writeFile(
  new URL('../src/pdf/inter.ts', import.meta.url),
  `/*! Inter, copyright 2020 The Inter Project Authors, under the SIL Open Font License 1.1. */
// Written by scripts/subset-font.mjs.

/** Two weights of Inter as TrueType, in base64. */
export const INTER: Record<'regular' | 'semibold', string> = {
  regular:
    '${await base64Of('400Regular')}',
  semibold:
    '${await base64Of('600SemiBold')}',
};
`,
);

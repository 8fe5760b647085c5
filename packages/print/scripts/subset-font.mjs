// Writes src/pdf/inter.ts and src/layout/inter-widths.ts. The font is a module so that PDFs need no file or
// network access anywhere.
import fontkit from '@cantoo/fontkit';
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
async function subsetOf(weight) {
  const path = createRequire(import.meta.url).resolve(
    `@expo-google-fonts/inter/${weight}/Inter_${weight}.ttf`,
  );
  return subsetFont(await readFile(path), characters, {
    // No ligatures or alternates, so that text copied from a PDF is the text that went in.
    keepFeatures: ['kern', 'mark', 'mkmk', 'ccmp'],
    noHinting: true,
    preserveNameIds: [13, 14], // The licence notice
  });
}

const regular = await subsetOf('400Regular');
const semibold = await subsetOf('600SemiBold');

await writeFile(
  new URL('../src/pdf/inter.ts', import.meta.url),
  `/*! Inter, copyright 2020 The Inter Project Authors, under the SIL Open Font License 1.1. */
// Written by scripts/subset-font.mjs.

/** Two weights of Inter as TrueType, in base64. */
export const INTER: Record<'regular' | 'semibold', string> = {
  regular:
    '${regular.toString('base64')}',
  semibold:
    '${semibold.toString('base64')}',
};
`,
);

const fonts = [regular, semibold].map((bytes) => fontkit.create(bytes));
const codePoints = [...characters]
  .map((character) => character.codePointAt(0))
  .filter((codePoint) => fonts.every((font) => font.hasGlyphForCodePoint(codePoint)));
const [regularWidths, semiboldWidths] = fonts.map((font) =>
  codePoints.map((codePoint) =>
    Math.ceil((1000 * font.glyphForCodePoint(codePoint).advanceWidth) / font.unitsPerEm),
  ),
);

await writeFile(
  new URL('../src/layout/inter-widths.ts', import.meta.url),
  `// Written by scripts/subset-font.mjs.

/** The font's code points, each as the step from the one before, and their widths in thousandths of the size. */
export const INTER_WIDTHS: Record<'steps' | 'regular' | 'semibold', string> = {
  steps:
    '${codePoints.map((codePoint, index) => codePoint - (codePoints[index - 1] ?? 0)).join(' ')}',
  regular:
    '${regularWidths.join(' ')}',
  semibold:
    '${semiboldWidths.join(' ')}',
};
`,
);

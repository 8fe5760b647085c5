// Writes src/pdf/inter.ts, src/pdf/literata.ts and src/text/inter-widths.ts. The fonts are modules so that PDFs
// need no file or network access anywhere.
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
// A book sets a text in Inter if Literata lacks one of its characters, so Literata needs only the common ones.
const SERIF_RANGES = [
  [0x20, 0x7e],
  [0xa0, 0x17f],
  [0x218, 0x21b], // Romanian
  [0x386, 0x3ce], // Modern Greek
  [0x400, 0x45f], // Cyrillic
  [0x490, 0x491],
  [0x2013, 0x2026],
  [0x202f, 0x202f],
  [0x20ac, 0x20ac],
];

/** @param {number[][]} ranges */
function charactersIn(ranges) {
  return ranges
    .flatMap(([first, last]) =>
      Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset)),
    )
    .join('');
}

/**
 * @param {string} family
 * @param {string} style
 * @param {number[][]} ranges
 */
async function subsetOf(family, style, ranges) {
  const path = createRequire(import.meta.url).resolve(
    `@expo-google-fonts/${family.toLowerCase()}/${style}/${family}_${style}.ttf`,
  );
  return subsetFont(await readFile(path), charactersIn(ranges), {
    // No ligatures or alternates, so that text copied from a PDF is the text that went in.
    keepFeatures: ['kern', 'mark', 'mkmk', 'ccmp'],
    noHinting: true,
    preserveNameIds: [13, 14], // The licence notice
  });
}

const regular = await subsetOf('Inter', '400Regular', RANGES);
const semibold = await subsetOf('Inter', '600SemiBold', RANGES);
const serif = await subsetOf('Literata', '400Regular', SERIF_RANGES);
const italic = await subsetOf('Literata', '400Regular_Italic', SERIF_RANGES);

await writeFile(
  new URL('../src/pdf/literata.ts', import.meta.url),
  `/*! Literata, copyright 2017 The Literata Project Authors, under the SIL Open Font License 1.1. */
// Written by scripts/subset-font.mjs.

/** Upright and italic Literata as TrueType, in base64. */
export const LITERATA: Record<'serif' | 'italic', string> = {
  serif:
    '${serif.toString('base64')}',
  italic:
    '${italic.toString('base64')}',
};
`,
);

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
const codePoints = [...charactersIn(RANGES)]
  .map((character) => character.codePointAt(0))
  .filter((codePoint) => fonts.every((font) => font.hasGlyphForCodePoint(codePoint)));
const [regularWidths, semiboldWidths] = fonts.map((font) =>
  codePoints.map((codePoint) =>
    Math.ceil((1000 * font.glyphForCodePoint(codePoint).advanceWidth) / font.unitsPerEm),
  ),
);

await writeFile(
  new URL('../src/text/inter-widths.ts', import.meta.url),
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

// Writes src/artwork/inter-glyphs.ts: the outlines of the few characters that a board can show, so that artwork
// needs neither the font nor a library to read it.
import fontkit from '@cantoo/fontkit';
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const VERBS = { moveTo: 'M', lineTo: 'L', quadraticCurveTo: 'Q', closePath: 'Z' };

/**
 * @param {string} style
 * @param {string} characters
 */
async function tableOf(style, characters) {
  const path = createRequire(import.meta.url).resolve(`@expo-google-fonts/inter/${style}/Inter_${style}.ttf`);
  const font = fontkit.create(await readFile(path));
  const thousandths = (/** @type {number} */ units) => Math.round((1000 * units) / font.unitsPerEm);
  const rows = [...characters].map((character) => {
    const glyph = font.glyphForCodePoint(character.codePointAt(0));
    const steps = glyph.path.commands.map(
      ({ command, args }) => VERBS[command] + args.map(thousandths).join(' '),
    );
    return `    '${character}': '${thousandths(glyph.advanceWidth)}${steps.join('')}',`;
  });
  return rows.join('\n');
}

await writeFile(
  new URL('../src/artwork/inter-glyphs.ts', import.meta.url),
  `/*! Inter, copyright 2020 The Inter Project Authors, under the SIL Open Font License 1.1. */
// Written by scripts/board-glyphs.mjs.

/** Each character's width and then its outline as SVG path data, in thousandths of the size, with y upwards. */
export const INTER_GLYPHS: Record<'regular' | 'semibold', Record<string, string>> = {
  regular: {
${await tableOf('400Regular', '0123456789?ABCDEFGHIJKLMNOPQRSTUVWXYZ')}
  },
  semibold: {
${await tableOf('600SemiBold', '0123456789OX')}
  },
};
`,
);

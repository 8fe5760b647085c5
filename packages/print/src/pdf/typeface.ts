import fontkit, { type Font } from '@cantoo/fontkit';
import type { PDFDocument, PDFFont, PDFRef } from '@cantoo/pdf-lib';
import { rounded, type Face } from '../shape';
import { FontFile } from './font-file';

/** The PDF standard marks a subset font with a prefix of six capitals, and print shops check for it. */
const FONT_NAMES: Record<Face, string> = {
  regular: 'PUZZLR+Inter-Regular',
  semibold: 'PUZZLS+Inter-SemiBold',
  serif: 'PUZZLT+Literata-Regular',
  italic: 'PUZZLI+Literata-Italic',
};

/** Hexadecimal digits for one glyph in a PDF string. */
const GLYPH_DIGITS = 4;

/**
 * A copy of a font for one document. pdf-lib lays out each text only to learn its glyphs, which is slow. Mostly each
 * character simply has its own glyph, and then that step is skipped.
 */
function documentFont(file: FontFile): Font {
  const font = fontkit.create(file.bytes) as Font;
  const layOut = font.layout.bind(font);
  font.layout = (text: string): ReturnType<Font['layout']> => {
    const [glyphs, wanted] = [font.glyphsForString(text), file.layout(text)];
    const areOwn =
      glyphs.length === wanted.length && glyphs.every(({ id }, index) => id === wanted[index].glyph.id);
    return areOwn ? ({ glyphs } as ReturnType<Font['layout']>) : layOut(text);
  };
  return font;
}

/** One face, embedded in one document. */
export class Typeface {
  private readonly shown = new Map<string, string>();

  private constructor(
    readonly file: FontFile,
    private readonly embedded: PDFFont,
  ) {}

  /** Embeds a face. Only the glyphs that get used end up in the file. */
  static async embed(document: PDFDocument, face: Face): Promise<Typeface> {
    const file = await FontFile.load(face);
    document.registerFontkit({ create: () => documentFont(file) });
    return new Typeface(
      file,
      await document.embedFont(file.bytes, { subset: true, customName: FONT_NAMES[face] }),
    );
  }

  /** The font's object in the document. */
  get ref(): PDFRef {
    return this.embedded.ref;
  }

  /** The operators that show text at size 1. */
  show(text: string): string {
    const operators = this.shown.get(text) ?? this.position(text);
    this.shown.set(text, operators);
    return operators;
  }

  /** pdf-lib sets glyphs side by side; kerning and the places of accents have to be added here. */
  private position(text: string): string {
    const { font } = this.file;
    const codes = this.embedded.encodeText(text).asString();
    const thousandths = (units: number): number => rounded((units * 1000) / font.unitsPerEm);
    const moveLeft = (units: number): string => (units === 0 ? '' : ` ${thousandths(units)} `);
    const parts = this.file
      .layout(text)
      .map(({ glyph: { advanceWidth }, xAdvance, xOffset, yOffset }, index) => {
        const code = codes.slice(index * GLYPH_DIGITS, (index + 1) * GLYPH_DIGITS);
        const glyph = `${moveLeft(-xOffset)}<${code}>${moveLeft(advanceWidth + xOffset - xAdvance)}`;
        return yOffset === 0 ? glyph : `] TJ ${rounded(yOffset / font.unitsPerEm)} Ts [${glyph}] TJ 0 Ts [`;
      });
    return `[${parts.join('')}] TJ`;
  }
}

/** The fonts of one document. */
export type Typefaces = Partial<Record<Face, Typeface>>;

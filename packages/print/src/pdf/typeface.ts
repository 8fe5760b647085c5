import fontkit, { type Font } from '@cantoo/fontkit';
import { decodeFromBase64, type PDFDocument, type PDFFont, type PDFRef } from '@cantoo/pdf-lib';
import { rounded, type Face } from '../shape';

/** Hexadecimal digits for one glyph in a PDF string. */
const GLYPH_DIGITS = 4;

/** One face, embedded in one document. */
export class Typeface {
  private readonly shown = new Map<string, string>();
  private readonly widths = new Map<string, number>();

  private constructor(
    private readonly font: Font,
    private readonly embedded: PDFFont,
  ) {}

  /** Embeds a TrueType font. Only the glyphs that get used end up in the file. */
  static async embed(document: PDFDocument, base64: string, name: string): Promise<Typeface> {
    const bytes = decodeFromBase64(base64);
    document.registerFontkit(fontkit);
    const embedded = await document.embedFont(bytes, { subset: true, customName: name });
    return new Typeface(fontkit.create(bytes) as Font, embedded);
  }

  /** The font's object in the document. */
  get ref(): PDFRef {
    return this.embedded.ref;
  }

  /** The width of text at size 1. */
  measure(text: string): number {
    const width = this.widths.get(text) ?? this.font.layout(text).advanceWidth / this.font.unitsPerEm;
    this.widths.set(text, width);
    return width;
  }

  /** The operators that show text at size 1. */
  show(text: string): string {
    const operators = this.shown.get(text) ?? this.position(text);
    this.shown.set(text, operators);
    return operators;
  }

  /** pdf-lib sets glyphs side by side; kerning and the places of accents have to be added here. */
  private position(text: string): string {
    const { glyphs, positions } = this.font.layout(text);
    const codes = this.embedded.encodeText(text).asString();
    const thousandths = (units: number): number => rounded((units * 1000) / this.font.unitsPerEm);
    const moveLeft = (units: number): string => (units === 0 ? '' : ` ${thousandths(units)} `);
    const parts = glyphs.map(({ advanceWidth }, index) => {
      const { xAdvance, xOffset, yOffset } = positions?.[index] ?? {
        xAdvance: advanceWidth,
        xOffset: 0,
        yOffset: 0,
      };
      const code = codes.slice(index * GLYPH_DIGITS, (index + 1) * GLYPH_DIGITS);
      const glyph = `${moveLeft(-xOffset)}<${code}>${moveLeft(advanceWidth + xOffset - xAdvance)}`;
      return yOffset === 0
        ? glyph
        : `] TJ ${rounded(yOffset / this.font.unitsPerEm)} Ts [${glyph}] TJ 0 Ts [`;
    });
    return `[${parts.join('')}] TJ`;
  }
}

/** The fonts of one document. */
export type Typefaces = Partial<Record<Face, Typeface>>;

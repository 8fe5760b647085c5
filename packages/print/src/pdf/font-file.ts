import fontkit, { type Font, type Glyph } from '@cantoo/fontkit';
import {
  ANCHOR_SHARE,
  cubicCurve,
  isInter,
  type Face,
  type PathCommand,
  type Shape,
  type Text,
} from '../shape';

/** The width of a space in Literata, as a share of the size. */
const SERIF_SPACE = 0.24;
/** How many words or lines a face remembers the glyphs of. */
const MOST_REMEMBERED = 2000;

/** A glyph, how far it moves the pen, and how far it stands off its usual place, in the font's units. */
export interface PlacedGlyph {
  glyph: Glyph;
  xAdvance: number;
  xOffset: number;
  yOffset: number;
}

/** The bytes of a face. The fonts are large, so each family is loaded when it is first needed. */
async function loadBytes(face: Face): Promise<Uint8Array> {
  const base64 = isInter(face)
    ? (await import('./inter')).INTER[face]
    : (await import('./literata')).LITERATA[face];
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** A TrueType outline, whose curves are quadratic, with the cubic curves that PDF has. */
function cubicPath(commands: readonly { command: string; args: number[] }[]): PathCommand[] {
  let last = [0, 0];
  return commands.map(({ command, args }): PathCommand => {
    const start = last;
    last = args.slice(-2);
    if (command === 'closePath') return ['Z'];
    if (command !== 'quadraticCurveTo') return [command === 'moveTo' ? 'M' : 'L', ...args];
    return cubicCurve(start, args, last);
  });
}

const loaded = new Map<Face, FontFile>();

/** One face: its bytes, and the widths and outlines of text in it. */
export class FontFile {
  readonly font: Font;
  private readonly shaped = new Map<string, PlacedGlyph[]>();

  private constructor(
    private readonly face: Face,
    readonly bytes: Uint8Array,
  ) {
    this.font = fontkit.create(bytes) as Font;
  }

  /** Loads a face once for all documents, since reading its tables takes longer than setting a page. */
  static async load(face: Face): Promise<FontFile> {
    const file = loaded.get(face) ?? new FontFile(face, await loadBytes(face));
    loaded.set(face, file);
    return file;
  }

  /** Whether it can draw a character. */
  has(character: string): boolean {
    return this.font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  }

  /** The glyphs of a text and their places. */
  layout(text: string): PlacedGlyph[] {
    if (isInter(this.face)) return this.shape(text);
    // Literata's own space is narrow, and its kerning all but closes it before a digit. So each word is set by itself.
    const xAdvance = SERIF_SPACE * this.font.unitsPerEm;
    return text
      .split(/([ \u00a0])/)
      .flatMap((part, index) => (index % 2 === 0 ? this.shape(part) : { ...this.shape(part)[0], xAdvance }));
  }

  /** The width of text at size 1, with its kerning. */
  measure(text: string): number {
    const words = isInter(this.face) ? [text] : text.split(/[ \u00a0]/);
    let units = 0;
    for (const word of words) for (const { xAdvance } of this.shape(word)) units += xAdvance;
    return units / this.font.unitsPerEm + (words.length - 1) * SERIF_SPACE;
  }

  /** Applying the font's tables to a text is slow, so the result is remembered. */
  private shape(text: string): PlacedGlyph[] {
    const known = this.shaped.get(text);
    if (known) return known;
    const { glyphs, positions } = this.font.layout(text);
    const placed = glyphs.map((glyph, index) => {
      const { xAdvance = glyph.advanceWidth, xOffset = 0, yOffset = 0 } = positions?.[index] ?? {};
      return { glyph, xAdvance, xOffset, yOffset };
    });
    if (this.shaped.size >= MOST_REMEMBERED) this.shaped.clear();
    this.shaped.set(text, placed);
    return placed;
  }

  /** A text as filled shapes, which look the same without the font. */
  outline({ text, x, y, size, tracking = 0, anchor, grey }: Text): Shape {
    const glyphs = this.layout(text);
    const scale = size / this.font.unitsPerEm;
    let left = x - (this.measure(text) + tracking * (glyphs.length - 1)) * size * ANCHOR_SHARE[anchor];
    const path = glyphs.flatMap(({ glyph, xAdvance, xOffset, yOffset }) => {
      const origin = [left + xOffset * scale, y - yOffset * scale];
      left += xAdvance * scale + tracking * size;
      return cubicPath(glyph.path.commands).map(([verb, ...coordinates]): PathCommand => [
        verb,
        ...coordinates.map((value, at) => origin[at % 2] + value * (at % 2 === 0 ? scale : -scale)),
      ]);
    });
    return { kind: 'outline', path, grey };
  }
}

import { shorten, wrap } from '../../text/fit';
import { measures } from '../../text/measures';
import { FontFile } from '../../pdf/font-file';
import { ANCHOR_SHARE, FACES, isInter, text, type Face, type Shape, type Text } from '../../shape';

/** How a text is set. */
export interface TextStyle extends Pick<Text, 'face' | 'size' | 'tracking'> {
  /** The distance between two baselines. */
  leading: number;
}

/** Where a line is set: `y` is its baseline. */
export type LinePlace = Pick<Text, 'x' | 'y'> & Partial<Pick<Text, 'anchor'>>;

/** A part of a line that is in one face. */
interface Run {
  part: string;
  face: Face;
}

/** French has a space before these marks, and after an opening quote. No line is broken there. */
const SPACE_AT_PUNCTUATION = /[ \u00a0](?=[:;?!»])|(?<=«)[ \u00a0]/g;

/** Measures, breaks and sets a book's texts. */
export class Typesetter {
  private readonly widths = new Map<string, number>();

  private constructor(private readonly files: Record<Face, FontFile>) {}

  static async load(): Promise<Typesetter> {
    const [regular, semibold, serif, italic] = await Promise.all(FACES.map(FontFile.load));
    return new Typesetter({ regular, semibold, serif, italic });
  }

  /** The style for a text: Inter instead of Literata if that lacks one of its letters, so that no word mixes them. */
  styleFor(content: string, style: TextStyle): TextStyle {
    const letters = content.match(/[\p{L}\p{M}]/gu) ?? [];
    return letters.every((letter) => this.files[style.face].has(letter))
      ? style
      : { ...style, face: 'regular' };
  }

  /** The width of one line. Breaking lines asks for the same words again and again, so it is remembered. */
  width(content: string, { face, size, tracking = 0 }: TextStyle): number {
    const key = `${face} ${content}`;
    const ems = this.widths.get(key) ?? this.runs(content, face).reduce((sum, run) => sum + this.ems(run), 0);
    this.widths.set(key, ems);
    return (ems + tracking * Math.max(0, content.length - 1)) * size;
  }

  /** A text in lines of at most `width`. */
  wrap(content: string, style: TextStyle, width: number): string[] {
    const lines = wrap(content.replace(SPACE_AT_PUNCTUATION, '\u00a0'), width, (line) =>
      this.width(line, style),
    );
    return lines.map((line) => line.replace(SPACE_AT_PUNCTUATION, ' '));
  }

  /** As `wrap`, with lines of about equal length, which suits a heading. */
  balance(content: string, style: TextStyle, width: number): string[] {
    const lines = this.wrap(content, style, width);
    const narrower = Math.max(...lines.map((line) => this.width(line, style))) - 1;
    if (lines.length === 1 || narrower < this.longestWord(content, style)) return lines;
    return this.wrap(content, style, narrower).length > lines.length
      ? lines
      : this.balance(content, style, narrower);
  }

  longestWord(content: string, style: TextStyle): number {
    return Math.max(
      ...content
        .replace(SPACE_AT_PUNCTUATION, '\u00a0')
        .split(' ')
        .map((word) => this.width(word, style)),
    );
  }

  /** A text cut short to at most `width`. */
  shorten(content: string, style: TextStyle, width: number): string {
    return shorten(content, width, (line) => this.width(line, style));
  }

  /** One line as shapes. */
  line(content: string, style: TextStyle, { x, y, anchor = 'start' }: LinePlace): Shape[] {
    const { size, tracking } = style;
    const runs = this.runs(content, style.face);
    if (runs.length === 1) return [text(content, { x, y, size, tracking, face: runs[0].face, anchor })];
    let right = x - this.width(content, style) * ANCHOR_SHARE[anchor];
    return runs.map(({ part, face }) => {
      const width = this.width(part, { ...style, face });
      right += width;
      return text(part, { x: right - width, y, size, tracking, face });
    });
  }

  /** Lines under each other, of which `place` is the first's. */
  lines(lines: readonly string[], style: TextStyle, place: LinePlace): Shape[] {
    return lines.flatMap((line, index) =>
      this.line(line, style, { ...place, y: place.y + index * style.leading }),
    );
  }

  /** The shapes with outlines in place of text. */
  outlined(shapes: readonly Shape[]): Shape[] {
    return shapes.map((shape) => (shape.kind === 'text' ? this.files[shape.face].outline(shape) : shape));
  }

  /** The parts of a line that are each in one face. Symbols that Literata lacks, such as ●, are taken from Inter. */
  private runs(content: string, face: Face): Run[] {
    const runs: Run[] = [];
    // Every face has ASCII, so a stretch of it needs no looking up.
    for (const part of content.match(/[ -~]+|./gsu) ?? []) {
      const own = isInter(face) || this.files[face].has(part) ? face : 'regular';
      const last = runs.at(-1);
      if (last?.face === own) last.part += part;
      else runs.push({ part, face: own });
    }
    return runs;
  }

  private ems({ part, face }: Run): number {
    return isInter(face) ? measures[face](part) : this.files[face].measure(part);
  }
}

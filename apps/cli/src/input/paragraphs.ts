import { MAX_TEXT_LENGTH } from '@puzzles/grid';
import { kindOfLine, type LineKind } from '@puzzles/grid/internal';
import { tooLong } from './decode';

/** Lines that belong together: an ID, a JSON value, or whatever stands between blank lines. */
export interface Paragraph {
  /** `notes` are titles, comments and sizes. `single` is a whole puzzle, or a stray line among those. */
  kind: 'notes' | 'grid' | 'single';
  line: number;
  lines: string[];
}

/** How many more brackets a line of JSON opens than it closes. */
function depthChange(text: string): number {
  let change = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += Number(character === '\\');
    else if (character === '{' || character === '[') change++;
    else if (character === '}' || character === ']') change--;
  }
  return change;
}

function holdsCells(kinds: readonly LineKind[]): boolean {
  const count = (kind: LineKind): number => kinds.filter((each) => each === kind).length;
  return count('cells') > 0 || count('word') > 1 || count('size') > count('prose') + 1;
}

/** Gathers lines into paragraphs, holding no more than one at a time. */
export class Paragraphs {
  private lineCount = 0;
  private lines: string[] = [];
  private kinds: LineKind[] = [];
  /** The characters of the open paragraph, or of the blank lines since the last. */
  private length = 0;
  /** The brackets of JSON that are still open. */
  private depth = 0;
  /** Whether the open lines come straight after an ID or JSON, where no title is expected. */
  private inList = false;

  constructor(private readonly onParagraph: (paragraph: Paragraph) => void) {}

  /** The line on which the open paragraph starts. */
  get start(): number {
    return this.lineCount + 1 - this.lines.length;
  }

  /** Takes the next line. */
  push(text: string): void {
    if (this.length + text.length > MAX_TEXT_LENGTH) throw tooLong();
    const kind = text === '' || (this.inList && /^\t+$/.test(text)) ? 'blank' : kindOfLine(text);
    const whole = kind === 'id' || kind === 'json';
    // One line of a list that was cut short must not swallow the lines after it.
    const cutShort = this.lines[0]?.trimStart().startsWith('{"') && whole && /^(\{|[^\s"[])/.test(text);
    if (this.depth > 0 ? cutShort : whole || kind === 'blank') this.end();
    this.lineCount++;
    this.length += text.length + 1;
    if (kind === 'blank' && this.depth === 0) {
      this.inList = false;
      return;
    }
    this.lines.push(text);
    this.kinds.push(kind);
    if (this.depth === 0 && !whole) return;
    if (kind !== 'id' || this.depth > 0) this.depth += depthChange(text);
    if (this.depth <= 0) this.end();
  }

  /** Closes the open paragraph. */
  end(): void {
    const { lines, kinds, start: line } = this;
    if (lines.length === 0) return;
    const whole = kinds[0] === 'id' || kinds[0] === 'json';
    const stray = this.inList && !whole && kinds.filter((kind) => kind === 'cells').length < 2;
    this.lines = [];
    this.kinds = [];
    this.length = this.depth = 0;
    this.inList = whole;
    if (!stray)
      this.onParagraph({ kind: whole ? 'single' : holdsCells(kinds) ? 'grid' : 'notes', line, lines });
    else {
      kinds.forEach((kind, index) => {
        if (kind !== 'comment')
          this.onParagraph({ kind: 'single', line: line + index, lines: [lines[index]] });
      });
    }
  }
}

// The first stage of splitting a text of many puzzles: chunks become lines, and lines become paragraphs.
import { MAX_TEXT_LENGTH, PuzzleError } from '@puzzles/grid';
import { kindOfLine, type LineKind } from '@puzzles/grid/internal';
import { ChunkDecoder, refuseBinary } from './decode';

/** A piece of a text or of a file, cut anywhere. */
export type Chunk = string | Uint8Array;

/** Lines that belong together: an ID, a JSON value, or whatever stands between blank lines. */
export interface Paragraph {
  /**
   * `notes` are titles, comments and sizes. `single` is never joined to another paragraph: an ID, a JSON
   * value, or a stray line in a list of those.
   */
  kind: 'notes' | 'grid' | 'single';
  line: number;
  lines: string[];
}

/** It also matches `\r\r\n`, which results when a program on Windows writes CRLF to a file in text mode. */
const LINE_END = /\r{0,2}\n|\r/;
/** How far into the first chunk to look for signs of a binary file. */
const SNIFFED_LENGTH = 65_536;

/** The error that ends the reading: so much text without a break is not a list of puzzles. */
export function tooLong(): PuzzleError {
  return new PuzzleError(
    'TOO_LARGE',
    'The text of one puzzle may be at most 1 MB long. The rest was not read.',
  );
}

/** Cuts chunks into lines, and holds only the line that is not yet complete. */
export class LineReader {
  private readonly decoder = new ChunkDecoder();
  private received = 0;
  private partial = '';

  constructor(private readonly onLine: (text: string) => void) {}

  /** Takes the next chunk. */
  push(chunk: Chunk): void {
    const { decoder } = this;
    const text = typeof chunk === 'string' ? this.withoutByteOrderMark(chunk) : decoder.push(chunk);
    // The check waits for two bytes, which show whether this is UTF-16: there, zero bytes are part of the
    // text.
    if (this.received < 2 && this.received + chunk.length >= 2) this.checkStart(text);
    this.received += chunk.length;
    this.split(text);
    if (this.partial.length + decoder.waiting.length > MAX_TEXT_LENGTH) throw tooLong();
  }

  /** Gives the last line, if no line end followed it. */
  end(): void {
    this.split(this.decoder.end());
    if (this.partial !== '')
      this.partial
        .replace(/\r$/, '')
        .split('\r')
        .forEach((line) => this.onLine(line));
  }

  private withoutByteOrderMark(text: string): string {
    return this.received === 0 ? text.replace(/^\ufeff/, '') : text;
  }

  private checkStart(text: string): void {
    // A binary file may have no line end, and then all its bytes are still waiting to be decoded.
    refuseBinary(text.slice(0, SNIFFED_LENGTH) + (this.decoder.waiting.includes(0) ? '\0' : ''));
  }

  private split(text: string): void {
    const all = this.partial + text;
    // Carriage returns at the very end may be the start of a line end that the next chunk completes.
    const returns = /\r{0,2}$/.exec(all.slice(-2))?.[0] ?? '';
    const lines = all.slice(0, all.length - returns.length).split(LINE_END);
    this.partial = lines.pop() + returns;
    lines.forEach((line) => this.onLine(line));
  }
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

/** Whether lines of these kinds are a grid. Several lone words or sizes are rows that only look like notes. */
function holdsCells(kinds: readonly LineKind[]): boolean {
  const count = (kind: LineKind): number => kinds.filter((each) => each === kind).length;
  return count('cells') > 0 || count('word') > 1 || count('size') > count('prose') + 1;
}

const startsSingle = (kind: LineKind): boolean => kind === 'id' || kind === 'json';

/** Gathers lines into paragraphs, and holds only the paragraph that is not yet complete. */
export class ParagraphReader {
  private lineCount = 0;
  private lines: string[] = [];
  private kinds: LineKind[] = [];
  /** The number of characters since the last paragraph ended. */
  private length = 0;
  /** The number of JSON brackets that are still open. */
  private depth = 0;
  /** Whether the current lines come straight after an ID or JSON, where no title is expected. */
  private inList = false;

  constructor(private readonly onParagraph: (paragraph: Paragraph) => void) {}

  /** The line on which the current paragraph starts. */
  get start(): number {
    return this.lineCount + 1 - this.lines.length;
  }

  /** Takes the next line. */
  push(text: string): void {
    if (this.length + text.length > MAX_TEXT_LENGTH) throw tooLong();
    const kind = text === '' || (this.inList && /^\t+$/.test(text)) ? 'blank' : kindOfLine(text);
    const single = startsSingle(kind);
    // A line of JSON that was cut short never closes its brackets, and must not take in the puzzles after it.
    const cutShort = this.lines[0]?.trimStart().startsWith('{"') && single && /^(\{|[^\s"[])/.test(text);
    if (this.depth > 0 ? cutShort : single || kind === 'blank') this.end();
    this.lineCount++;
    this.length += text.length + 1;
    if (kind === 'blank' && this.depth === 0) {
      this.inList = false;
      return;
    }
    this.lines.push(text);
    this.kinds.push(kind);
    if (this.depth === 0 && !single) return;
    if (kind !== 'id' || this.depth > 0) this.depth += depthChange(text);
    if (this.depth <= 0) this.end();
  }

  /** Ends the current paragraph. */
  end(): void {
    const { lines, kinds, start: line } = this;
    if (lines.length === 0) return;
    const single = startsSingle(kinds[0]);
    const stray = this.inList && !single && kinds.filter((kind) => kind === 'cells').length < 2;
    this.lines = [];
    this.kinds = [];
    this.length = this.depth = 0;
    this.inList = single;
    if (!stray) {
      this.onParagraph({ kind: single ? 'single' : holdsCells(kinds) ? 'grid' : 'notes', line, lines });
      return;
    }
    // A stray line in a list may be a damaged code, so each is passed on to be refused with its own line
    // number.
    kinds.forEach((kind, index) => {
      if (kind !== 'comment') this.onParagraph({ kind: 'single', line: line + index, lines: [lines[index]] });
    });
  }
}

/** The lines of a text that may be rows of a grid. */
export function cellRows(text: string): string[] {
  return text.split('\n').filter((row) => /cells|word/.test(kindOfLine(row)));
}

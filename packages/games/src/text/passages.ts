// The second stage of splitting a text of many puzzles: lines become passages. A passage ends wherever a
// puzzle could end, and the next stage joins those that belong together.
import { MAX_TEXT_LENGTH } from '@puzzles/grid';
import { kindOfLine, opensJson, SignHeading, startsHeading, type LineKind } from '@puzzles/grid/internal';
import { JsonCutter } from './json-cutter';
import { tooLong } from './lines';

/** Lines with no blank one among them, and no heading below their first row. */
export interface Passage {
  /**
   * `notes` are titles, comments and sizes. A `single` is never joined to another passage: an ID, a JSON
   * value, another program's file, or a stray line in a list of those. A `mention` is an ID that may be a title.
   */
  kind: 'notes' | 'grid' | 'single' | 'mention';
  line: number;
  lines: string[];
  /** Those of the lines that may be rows of cells. */
  rows: string[];
}

/** No puzzle has this many rows, so a passage is cut here: it may be a long list with a grid on each line. */
export const MOST_ROWS = 500;

const isId = (kind: LineKind): boolean => kind === 'id' || kind === 'mention';

/** The lines that may be rows. Several lone words or sizes are rows that only look like notes. */
function rowsAmong(lines: readonly string[], kinds: readonly LineKind[]): string[] {
  const count = (kind: LineKind): number => kinds.filter((each) => each === kind).length;
  const cells = count('cells') + count('sign');
  const rowKinds = [
    ['cells', 'sign'],
    count('word') > 1 ? ['word'] : [],
    count('size') > count('prose') + 1 ? ['size'] : [],
    count('number') > 1 && cells === 0 ? ['number'] : [],
  ].flat();
  return lines.filter((_, index) => rowKinds.includes(kinds[index]));
}

/** Gathers lines into passages, and holds only the passage that is not yet complete. */
export class PassageReader {
  private lineCount = 0;
  /** The start of a very long line. */
  private partial = '';
  private lines: string[] = [];
  private kinds: LineKind[] = [];
  /** How many of the lines are left without those at the end that may be a heading. */
  private rowsEnd = 0;
  /** The number of characters since the last passage ended. */
  private length = 0;
  private readonly signHeading = new SignHeading();
  private json: JsonCutter | undefined;
  private isInLine = false;
  /** Whether the current lines come straight after an ID or JSON, where no title is expected. */
  private inList = false;

  constructor(private readonly onPassage: (passage: Passage) => void) {}

  /** The line on which the current passage starts. */
  get start(): number {
    return this.json?.line ?? this.lineCount + 1 - this.lines.length;
  }

  /** Takes the next line, or a part of a very long one. */
  push(text: string, endsLine: boolean): void {
    if (!this.isInLine && (this.json ? this.json.isCutShortBy(text) : opensJson(text))) {
      this.end();
      if (opensJson(text))
        this.json = new JsonCutter(this.start, (line, item) => this.giveSingle(line, [item]));
    }
    this.isInLine = !endsLine;
    if (this.json) return this.pushJson(this.json, text, endsLine);
    this.partial += text;
    if (this.length + this.partial.length > MAX_TEXT_LENGTH) throw tooLong(this.lines[0] ?? this.partial);
    if (!endsLine) return;
    const line = this.partial;
    this.partial = '';
    this.pushLine(this.signHeading.apply(line, this.lineCount));
  }

  /** Ends the current passage. */
  end(): void {
    const { json } = this;
    this.json = undefined;
    if (json) json.end();
    else this.cut(this.lines.length);
  }

  private pushJson(json: JsonCutter, text: string, endsLine: boolean): void {
    json.push(text);
    if (!endsLine) return;
    this.lineCount++;
    if (!json.endLine()) this.end();
  }

  private pushLine(text: string): void {
    // In a sheet of codes, a row of empty fields is no row of a grid.
    const isPadding = this.inList && this.lines.length === 0 && /^[\t,;]+$/.test(text);
    const kind = text === '' || isPadding ? 'blank' : kindOfLine(text);
    if (isId(kind) && !this.inList && this.isHeadOfTable()) this.kinds.fill('prose');
    const inDocument = this.kinds[0] === 'document';
    const lastRow = this.rowsEnd > 0 ? this.lines[this.rowsEnd - 1] : undefined;
    const isRow =
      lastRow === undefined ? kind === 'cells' || kind === 'sign' : !startsHeading(kind, text, lastRow);
    if (kind === 'blank' || kind === 'document' || (isId(kind) && !inDocument)) this.end();
    else if (isRow && !inDocument && (this.rowsEnd < this.lines.length || this.rowsEnd >= MOST_ROWS)) {
      this.cut(this.rowsEnd);
    }
    this.lineCount++;
    this.length += text.length + 1;
    if (kind === 'blank') {
      this.inList &&= isPadding;
      return;
    }
    this.lines.push(text);
    this.kinds.push(kind);
    if (isRow) this.rowsEnd = this.lines.length;
    if (isId(this.kinds[0])) this.end();
  }

  /** Whether the lines so far are only what stands above the first ID in a table of them. */
  private isHeadOfTable(): boolean {
    const isHead = (text: string): boolean => /^[\s,;|:+-]*$|\b(code|id|link|url)\b/i.test(text);
    return (
      this.kinds[0] !== 'document' &&
      this.lines.every((text, at) => this.kinds[at] === 'prose' || isHead(text))
    );
  }

  /** Gives the first `count` lines as a passage. */
  private cut(count: number): void {
    if (count === 0) return;
    const line = this.start;
    const [lines, kinds] = [this.lines.splice(0, count), this.kinds.splice(0, count)];
    this.length = this.rowsEnd = 0;
    if (kinds[0] === 'mention') return this.onPassage({ kind: 'mention', line, lines, rows: [] });
    if (kinds[0] === 'id' || kinds[0] === 'document') return this.giveSingle(line, lines);
    const rows = rowsAmong(lines, kinds);
    const isStray = this.inList && rows.length < 2;
    if (isStray) {
      // A stray line in a list may be a damaged code, so each is passed on to be refused with its line.
      lines.forEach((text, index) => kinds[index] !== 'comment' && this.giveSingle(line + index, [text]));
    } else this.onPassage({ kind: rows.length > 0 ? 'grid' : 'notes', line, lines, rows });
    this.inList = false;
  }

  private giveSingle(line: number, lines: string[]): void {
    this.inList = true;
    this.onPassage({ kind: 'single', line, lines, rows: [] });
  }
}

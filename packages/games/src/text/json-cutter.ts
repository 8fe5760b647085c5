import { MAX_TEXT_LENGTH } from '@puzzles/grid';
import { kindOfLine } from '@puzzles/grid/internal';
import { tooLong } from './lines';

/**
 * The start of an array whose first item is a whole puzzle, and not a row: an object, an array of rows, a
 * code, an ID, a link, or more cells than a row can have.
 */
const LIST_OF_PUZZLES = /^\s*\[\s*(\{|\[\s*(\[|"[^"]{4})|"([TS]\d\w{5}|\d+x\d+\w*:|https?:|[^"\s,]{51}))/;

/** The start of an object such as `{"title": "May", "puzzles": […]}`, up to its list. */
const BEFORE_LIST = /^\s*\{[^[\]{}]{0,2000}"puzzles"\s*:\s*(?=\[)/;

/** The list in such an object, and the text before it. `null` if another field may hold a puzzle or a rule. */
function listWithin(text: string): { before: string; list: string } | null {
  const before = BEFORE_LIST.exec(text)?.[0];
  if (before === undefined) return null;
  try {
    const { puzzles, distinctLines, extraDisc, ...others } = JSON.parse(text);
    const isPlain = Object.values(others).every((value) => Object(value) !== value);
    if (!Array.isArray(puzzles) || !isPlain || (distinctLines ?? extraDisc) !== undefined) return null;
    return { before, list: text.slice(before.length, text.lastIndexOf(']') + 1) };
  } catch {
    // `parse` will say what is wrong with it.
    return null;
  }
}

function lineEnds(text: string): number {
  return text.split('\n').length - 1;
}

function unquoted(item: string): string {
  try {
    return item.startsWith('"') ? String(JSON.parse(item)) : item;
  } catch {
    // `parse` will say what is wrong with it.
    return item;
  }
}

/**
 * Follows one JSON value to its end by counting brackets. An array of puzzles is given item by item, so it
 * may be of any length.
 */
export class JsonCutter {
  /** The text since the start of the value, or since the last item of a list. */
  private text = '';
  private depth = 0;
  private quoted = false;
  private escaped = false;
  /** `undefined` until the first item has ended. */
  private isList: boolean | undefined;

  constructor(
    /** The line on which `text` starts. */
    public line: number,
    private readonly onPuzzle: (line: number, text: string) => void,
  ) {}

  /** Whether a line starts another puzzle. A line of JSON that was cut short must not take those in. */
  isCutShortBy(line: string): boolean {
    if (this.isList || !/^(\{|[^\s"[])/.test(line) || !this.text.trimStart().startsWith('{"')) return false;
    if (BEFORE_LIST.test(this.text)) return false;
    return line.startsWith('{') || kindOfLine(line.slice(0, MAX_TEXT_LENGTH)) === 'id';
  }

  /** Takes a line or a part of one. */
  push(part: string): void {
    let start = 0;
    for (let at = 0; at < part.length; at++) {
      if (!this.endsItem(part[at])) continue;
      const item = this.text + part.slice(start, at);
      const opening = this.isList === undefined ? item.indexOf('[') + 1 : 0;
      this.isList ??= LIST_OF_PUZZLES.test(item);
      if (!this.isList) continue;
      this.give(item.slice(opening));
      this.text = '';
      start = at + 1;
    }
    this.text += part.slice(start);
    if (this.text.length > MAX_TEXT_LENGTH) throw tooLong();
  }

  /** Ends a line, and says whether the value is still open. */
  endLine(): boolean {
    this.quoted = this.escaped = false;
    if (this.depth > 0) this.text += '\n';
    return this.depth > 0;
  }

  /** Gives what is left. A list that was cut off between two items gives its bracket, to be refused. */
  end(): void {
    const inner = this.isList ? null : listWithin(this.text);
    if (inner) return new JsonCutter(this.line + lineEnds(inner.before), this.onPuzzle).pushList(inner.list);
    if (!this.isList) return this.onPuzzle(this.line, this.text.trimEnd());
    this.give(this.text);
    if (this.depth === 1) this.onPuzzle(Math.max(1, this.line - 1), '[');
  }

  /** Takes a whole array that is known to be a list of puzzles. */
  private pushList(list: string): void {
    this.isList = true;
    this.depth = 1;
    this.push(list.slice(1));
  }

  /** Follows one character, and says whether it ends an item of the outermost brackets. */
  private endsItem(character: string): boolean {
    if (this.quoted) {
      this.quoted = this.escaped || character !== '"';
      this.escaped = !this.escaped && character === '\\';
    } else if (character === '"') this.quoted = true;
    else if (character === '{' || character === '[') this.depth++;
    else if (character === '}' || character === ']') return --this.depth === 0;
    else return character === ',' && this.depth === 1;
    return false;
  }

  private give(item: string): void {
    const text = item.trim();
    if (text !== '') this.onPuzzle(this.line + lineEnds(item.slice(0, item.indexOf(text))), unquoted(text));
    this.line += lineEnds(item);
  }
}

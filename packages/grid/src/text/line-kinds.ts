// What a line looks like by itself, for programs that cut a file of many puzzles into single ones.
import { isMarkup, opensDocument } from './documents';
import { idOn, mayBeTitle } from './ids';
import { opensJson } from './json';
import { cleanText } from './lines';
import { continuesRows, holdsRow, isLoneWord, isNumbering, isProse } from './prose';
import { isListedSign } from './signs/lists';
import { sizeOn } from './size';

/**
 * What a line is. A `word` or a `number` may be a title or, next to other such lines, a row. A `mention` is
 * an ID that may be the title of a grid, and a `document` the first line of another program's file.
 */
export type LineKind =
  | 'blank'
  | 'comment'
  | 'prose'
  | 'word'
  | 'number'
  | 'size'
  | 'id'
  | 'mention'
  | 'json'
  | 'document'
  | 'sign'
  | 'cells';

/** What one line looks like by itself. */
export function kindOfLine(text: string): LineKind {
  if (opensJson(text.replace(/^\ufeff/, ''))) return 'json';
  const { lines, comments } = cleanText(text);
  if (lines.length === 0) return comments.length > 0 ? 'comment' : 'blank';
  const [line] = lines;
  if (opensDocument(line.text)) return 'document';
  // A list such as `S1=T1` starts like a code.
  if (isListedSign(line.text)) return 'sign';
  if (idOn(line)) return mayBeTitle(line.text) ? 'mention' : 'id';
  if (isProse(line.text) || isMarkup(line.text)) return 'prose';
  if (isLoneWord(line, { ...line, afterBlank: true })) return 'word';
  if (isNumbering(line.text)) return 'number';
  return sizeOn(line) ? 'size' : 'cells';
}

/** Whether a line right under a `row` of cells may be the heading of another puzzle, and not one more row. */
export function startsHeading(kind: LineKind, text: string, row: string): boolean {
  if (kind === 'comment' || (kind !== 'sign' && kind !== 'cells' && isListedSign(row))) return true;
  if (kind === 'cells')
    return /^\s*-{3,}\s*$/.test(text) && !row.includes('-') && text.trim().length !== row.trim().length;
  if (kind === 'sign') return false;
  if (kind === 'size' || kind === 'number')
    return !/[,;\t]/.test(text) && text.trim().length + 2 <= row.trim().length;
  const [line, above] = [text, row].map((each) => ({ line: 0, text: each, afterBlank: false }));
  return !continuesRows(line, above) && !holdsRow(text, row);
}

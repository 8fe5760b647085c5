import { findId } from './ids';
import { opensJson } from './json';
import { cleanText } from './lines';
import { isLoneWord, isProse } from './prose';
import { sizeOn } from './size';

/** What a line is. A `word` is a title if it stands alone, and a row of labels among others. */
export type LineKind = 'blank' | 'comment' | 'prose' | 'word' | 'size' | 'id' | 'json' | 'cells';

/** What one line looks like by itself, for programs that cut a file of many puzzles into single ones. */
export function kindOfLine(text: string): LineKind {
  if (opensJson(text.replace(/^\ufeff/, ''))) return 'json';
  const { lines, comments } = cleanText(text);
  if (lines.length === 0) return comments.length > 0 ? 'comment' : 'blank';
  const [line] = lines;
  if (findId([line])) return 'id';
  if (isProse(line.text)) return 'prose';
  if (isLoneWord(line, { ...line, afterBlank: true })) return 'word';
  return sizeOn(line) ? 'size' : 'cells';
}

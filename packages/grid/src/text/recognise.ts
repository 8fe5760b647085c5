import type { GameName } from '../terms';
import { findId, type PuzzleId } from './ids';
import { findJson, opensJson } from './json';
import { cleanText, type CleanedText } from './lines';
import { isLoneWord, isProse } from './prose';
import { atLine, badText } from './refusals';
import { sizeOn } from './size';

/** How one game reads each kind of text. */
export interface TextForms<Puzzle> {
  game: GameName;
  json(value: unknown, line: number): Puzzle;
  id(id: PuzzleId): Puzzle;
  grid(cleaned: CleanedText): Puzzle;
}

/** Recognises a text as JSON, an ID or a grid, and calls the game's reader for that. Errors get their line. */
export function readText<Puzzle>(text: string, forms: TextForms<Puzzle>): Puzzle {
  const cleaned = cleanText(text);
  const json = findJson(text, cleaned.lines);
  if (json) return atLine(json.line, () => forms.json(json.value, json.line));
  const id = findId(cleaned.lines);
  if (id === null) return forms.grid(cleaned);
  if (id.form !== 'code' && id.game !== forms.game) {
    throw badText(id.line, `This ID holds a ${id.game} puzzle, not a ${forms.game}.`);
  }
  return atLine(id.line, () => forms.id(id));
}

/** What a line is. A `word` may be a title or, next to other such lines, a row of region labels. */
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

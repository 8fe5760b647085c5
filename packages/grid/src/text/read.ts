import type { GameName } from '../terms';
import { findId, type PuzzleId } from './ids';
import { findJson } from './json';
import { atLine, badText, cleanText, type CleanedText } from './lines';

/** How one game reads each kind of text. */
export interface TextForms<Puzzle> {
  game: GameName;
  json(value: unknown, line: number): Puzzle;
  id(id: PuzzleId): Puzzle;
  grid(cleaned: CleanedText): Puzzle;
}

/** Finds which kind of text this is, and has the game read it. Every refusal of a part gets its line. */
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

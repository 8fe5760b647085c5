import type { TextLine } from './lines';
import { badText } from './refusals';

/** Whether a line opens JSON, as opposed to a title in brackets. */
export function opensJson(text: string): boolean {
  return /^\s*(\{|\[\s*([[{"\]]|null|-?\d\s*,|$))/.test(text);
}

/** The JSON that a text consists of (or what it has under `puzzle`) and the line it opens on, or `null`. */
export function findJson(input: string, lines: readonly TextLine[]): { value: unknown; line: number } | null {
  const first = lines.find(({ text }) => text.trim() !== '');
  if (first === undefined || !opensJson(first.text)) return null;
  const cleaned = lines.map(({ text }) => text).join('\n');
  let syntaxError = '';
  // The original text is tried first, since cleaning would damage a `#` or a curly quote inside a string.
  for (const text of [input.trim(), cleaned]) {
    try {
      const value: unknown = JSON.parse(text);
      const wrapped = typeof value === 'object' && value !== null && 'puzzle' in value;
      return { value: wrapped ? value.puzzle : value, line: first.line };
    } catch (error) {
      syntaxError = String(error);
    }
  }
  // Not every JavaScript engine gives the position of a syntax error.
  const position = /position (\d+)/.exec(syntaxError)?.[1];
  const line = position ? lines[cleaned.slice(0, Number(position)).split('\n').length - 1].line : first.line;
  throw badText(line, 'This is not the JSON of one puzzle: look for a missing bracket, quote or comma.');
}

// The cells that a line of words names.

/** The source of a pattern for a cell among words: `r1c2`, `row 1, column 2`, `(1,2)` or `B1`. */
export const CELL_MENTION = String.raw`(?<![\p{L}\d])(?:r(?:ow ?)?\d\d?,? ?c(?:ol(?:umn)? ?)?\d\d?|(?:a[a-x]|[a-z])\d\d?)(?![\p{L}\d])|[([] ?\d\d? ?, ?\d\d? ?[)\]]`;

const MENTIONS = new RegExp(CELL_MENTION, 'giu');
/** No note is longer, and a list that is must start like one. */
const LONGEST_NOTE = 2000;

/** A cell's row and column, counted from 1 unless the text counts from 0. */
export type Mention = readonly [row: number, column: number];

function mentionOf(written: string): Mention {
  const [row, column] = (written.match(/\d+/g) ?? []).map(Number);
  const letters = [...written.toLowerCase().replace(/\d/g, '')];
  return [row, column ?? letters.reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0)];
}

/** The cells that a line names, apart from any in a link. */
export function cellsMentioned(line: string): Mention[] {
  if (!/[a-z(] ?\d/i.test(line)) return [];
  const text = line
    .slice(0, LONGEST_NOTE)
    .replace(/https?:\S+/g, '')
    .replace(/(\d)x(?=[a-z]\d)/gi, '$1 ');
  return (text.match(MENTIONS) ?? []).map(mentionOf);
}

/** Whether any two of the cells share a side. */
export function haveNeighbours(cells: readonly Mention[]): boolean {
  const places = new Set(cells.map((cell) => cell.join()));
  return cells.some(
    ([row, column]) => places.has(`${row + 1},${column}`) || places.has(`${row},${column + 1}`),
  );
}

import type { TextLine } from './lines';

/** One line of a grid. */
export interface Row {
  /** Counted from 1. */
  line: number;
  /** Each cell's text; `''` is an empty field. */
  cells: string[];
}

/** What separates cells. The space also stands for no separator at all, as in `01.0`. */
export type Separator = ';' | ',' | '|' | '\t' | ' ';

const SEPARATORS = [';', ',', '|', '\t'] as const;

/** Whether a cell's text is an empty field or one of the marks for an empty cell. */
export function isEmptyMark(cell: string): boolean {
  return /^[.\-_?*·]?$/.test(cell);
}

/** Whether a row has only empty fields. In a spreadsheet that may be a row of empty cells, or a gap. */
export function isBlankRow({ cells }: Row): boolean {
  return cells.every((cell) => cell === '');
}

/** How many cells there are up to the last field that holds anything. */
export function filledLength(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

function unquote(field: string): string {
  const text = field.trim();
  const bare = /^(["']).*\1$/.test(text) ? text.slice(1, -1).trim() : text;
  // Data tools write a column of whole numbers that has gaps as decimals.
  return /^\d+\.0$/.test(bare) ? bare.slice(0, -2) : bare;
}

/** The separator between the cells. A character that only indents or ends the lines does not count. */
export function findSeparator(lines: readonly TextLine[]): Separator {
  for (const separator of SEPARATORS) {
    const separated = lines.filter(({ text }) => text.includes(separator));
    if (separated.length * 2 < lines.length) continue;
    const filled = separated.map(({ text }) => text.split(separator).filter((field) => field.trim() !== ''));
    const withShortFields = filled.filter((fields) => fields.every((field) => unquote(field).length <= 2));
    const withManyFields = filled.filter((fields) => fields.length > 2);
    const numbered = filled.every((fields) => fields.length < 2 || /^\s*\d+\s*$/.test(fields[0]));
    const allShort = withShortFields.length === filled.length;
    if (allShort || withManyFields.length > 0 || (!numbered && withShortFields.length * 2 > filled.length))
      return separator;
  }
  return ' ';
}

/** A line's fields; cells with nothing between them stay one field. A `framed` line has a bar at each end. */
export function splitFields(text: string, separator: Separator, framed: boolean): string[] {
  if (separator === ' ') return text.match(/[^\s,;|"]+/g) ?? [];
  const fields = text.split(separator).map(unquote);
  return framed ? fields.slice(1, fields.at(-1) === '' ? -1 : undefined) : fields;
}

/** Whether a line is a table's horizontal border, such as `|---|:-:|` or `+---+---+`. */
export function isTableBorder(text: string, separator: Separator): boolean {
  const border = text.trim();
  if (!/^[-+=:| ]+$/.test(border)) return false;
  // A gap between two corners is an open side of a Suguru region, so this line belongs to a drawing.
  if (/\+ +\+/.test(border)) return false;
  return /[-=]\+|\+[-=]|:-|-:/.test(border) || (separator === '|' && border.includes('--'));
}

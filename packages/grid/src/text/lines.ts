import { PuzzleError, quote } from '../checks/error';
import { MAX_TEXT_LENGTH } from '../terms';
import { badText } from './refusals';

/** A line that is not blank, without its comment, and with typographic characters replaced by plain ones. */
export interface TextLine {
  /** Counted from 1. */
  line: number;
  text: string;
  /** Whether a blank line stands between this one and the one before. */
  afterBlank: boolean;
}

/** A comment, from its `#` on. */
export type Comment = Omit<TextLine, 'afterBlank'>;

/** A text's lines that hold anything, and its comments. */
export interface CleanedText {
  lines: TextLine[];
  comments: Comment[];
}

/** Enough for the largest puzzle and its solution as JSON with one number on each line. */
const MOST_LINES = 20_000;

/** Longer than a row of the largest board. */
const LONGEST_ROW = 400;

/** It also matches `\r\r\n`, which results when a program on Windows writes CRLF to a file in text mode. */
const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/;

/** Invisible marks, special spaces, dashes, quotes, box drawing and Markdown fences, with what replaces each. */
const REPLACEMENTS: readonly (readonly [RegExp, string])[] = [
  // The first release wrote a seed into its caption as it was, with any line separators in it.
  [/^(# \w+ \d+x\d+, \w+, seed )"[^\n\r]*/gm, '$1'],
  // A terminal's colours.
  [/[^\P{Cc}\s]\[[\d;]{0,20}m/gu, ''],
  [/[\ufeff\u200b\u200e\u200f\u2060]|\ufe0e|\ufe0f/g, ''],
  [/[\u00a0\u2000-\u200a\u202f\u3000\f\v]/g, ' '],
  [/[\u2010-\u2015\u2212─]/g, '-'],
  [/[“”„]/g, '"'],
  [/…/g, '...'],
  [/│/g, '|'],
  [/[┌┐└┘├┤┬┴┼]/g, '+'],
  // The marks of a quoted reply.
  [/^(?: ?>){1,9} ?/gm, ''],
  [/^ {0,20}```\w{0,20} {0,20}$/gm, ''],
];
/** The wide copies of ASCII characters that East Asian keyboards type. */
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** A label such as `Row 1:`, in the languages of the site, and the cells after it. A cell's name, such as `A1`, is no cell. */
const LABELLED_ROW =
  /^ {0,20}(?:[Rr]ow|ROW|[Ll]ine|Linha|Fila|Ligne|Zeile|Reihe|Rij) ?(\d\d?)(?: ?: {0,20}|(?=[,;\t]))((?:[-.\d_?*·,;|\t xo●○■□]|[A-Z](?!\d)){4,400})$/gm;

/** A row under its number alone, which is a field of its own. The colon keeps it from passing for a cell. */
function asNumberedRow(labelled: string, number: string, cells: string): string {
  const separator = /[,;|\t]/.exec(cells)?.[0] ?? ' ';
  // In a sheet, the label has its own field already.
  const hasField = cells.startsWith(separator) && (separator === '|' || !labelled.includes(': '));
  return `${number}:${hasField ? '' : separator}${cells}`;
}

/** A `#` starts a comment, except in a link's `#p=`, in an error such as `#N/A`, or as a column's heading. */
const COMMENT = /(?:^\s*"?#|\s#(?! *[|,;\t]))(?!p=|N\/A|[A-Z/0]{3,6}[!?])/;

/** A line's cells, if it holds nothing but short ones. Cells side by side must include a dot. */
function shortCells(text: string): string[] {
  const fields = text.length > LONGEST_ROW ? [] : text.trim().split(/ *[,;\t] *| +/);
  if (fields.length === 1) return /^[#.\dxo]+$/i.test(fields[0]) && /\./.test(text) ? [...fields[0]] : [];
  return fields.every((field) => field.length <= 2) ? fields : [];
}

/**
 * Whether a `#` is a cell, as for a hole in the board: with it, the line has as many cells as a row beside
 * it. Taken for a comment, it would silently cut the row off. Over column labels it is no cell.
 */
function isRowWithHashes(text: string, neighbours: readonly (string | undefined)[]): boolean {
  const cells = shortCells(text);
  if (
    cells.length < 3 ||
    !cells.includes('#') ||
    /^#(abc|0?123|012$|ab$|\d+\.$|[-#]*$)/i.test(cells.join(''))
  )
    return false;
  return neighbours.some((row = '') => !row.includes('#') && shortCells(row).length === cells.length);
}

function toPlainCharacters(text: string): string {
  return REPLACEMENTS.reduce(
    (result, [pattern, replacement]) => result.replace(pattern, replacement),
    text,
  ).replace(FULL_WIDTH, (character) => String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

/** Splits text into lines and comments, after checking that it is text and within the limit. */
export function cleanText(input: string): CleanedText {
  if (typeof input !== 'string') throw new PuzzleError('BAD_TEXT', `Expected text, not ${quote(input)}.`);
  if (input.length > MAX_TEXT_LENGTH) throw badText(undefined, 'tooLong');
  const cleaned: CleanedText = { lines: [], comments: [] };
  let afterBlank = false;
  toPlainCharacters(input)
    .replace(LABELLED_ROW, asNumberedRow)
    .split(LINE_END)
    .forEach((whole, index, all) => {
      const found = whole.search(COMMENT);
      const commentAt = found >= 0 && isRowWithHashes(whole, [all[index - 1], all[index + 1]]) ? -1 : found;
      if (commentAt >= 0) cleaned.comments.push({ line: index + 1, text: whole.slice(commentAt) });
      const text = commentAt < 0 ? whole : whole.slice(0, commentAt);
      if (/^ *$/.test(text)) {
        afterBlank ||= commentAt < 0;
        return;
      }
      if (cleaned.lines.length === MOST_LINES) throw badText(index + 1, 'tooManyRows');
      cleaned.lines.push({ line: index + 1, text, afterBlank });
      afterBlank = false;
    });
  return cleaned;
}

/** A line as it was written, counted from 1 as a refusal counts it. */
export function lineOfText(text: string, line: number): string {
  return text.split(LINE_END, line)[line - 1] ?? '';
}

/** The comments in which a Takuzu's text gives the rules that its cells do not show. */
export const RULE_COMMENTS = {
  linesRepeat: 'lines may repeat',
  linesDiffer: 'lines must differ',
  extraDisc: 'one more 1 than 0',
  crossIsSign: 'x is a sign',
};

/** Whether a comment, from its `#` on, starts with these words. */
export function commentSays(comment: string, words: string): boolean {
  return comment.replace(/^\W*/, '').replace(/\s+/g, ' ').toLowerCase().startsWith(words);
}

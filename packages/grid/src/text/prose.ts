// Tells titles and notes from the rows of a grid.
import { isEmptyMark } from './fields';
import type { TextLine } from './lines';

const PUZZLE_WORDS =
  /takuzu|binairo|binero|binoxxo|suguru|tectonic|puzzle|solution|region|value|given|width|height/i;
const DATE = /\b(\d{4}[-/.]\d\d[-/.]\d\d|\d\d?[-/.]\d\d?[-/.]\d{4})\b/;
/** A line such as `=====` or `~~~text`. */
const ORNAMENT = /^[\s=~]*[=~]{3}[a-z]*$/;
/** What data tools write in place of a number. */
const NO_VALUE = /^(nan|n\/?a|null|none|-?inf(inity)?|#\S+)$/i;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** How many different letters a word has, apart from those that can be Takuzu pieces. */
function countNonPieceLetters(word: string): number {
  return new Set(word.toLowerCase().match(/[^\P{L}xobw]/gu)).size;
}

/**
 * Whether a line is a title, heading or note. In doubt it says no, because a mistyped row taken for a title
 * would be dropped silently, whereas a title taken for a row is refused with its line number.
 */
export function isProse(line: string): boolean {
  const text = line.trim().slice(0, 200);
  if (PUZZLE_WORDS.test(text) || ORNAMENT.test(text) || /^(https?:|sep=)/.test(text)) return true;
  // A row such as `01.10.1010` looks like a date too, so a date must have a digit above 2 or start with its
  // year, and must not have two empty marks together.
  if (DATE.test(text) && /[3-9]|^20\d\d-/.test(text) && /^(?!.*\.\.)(?!.*--)/.test(text)) return true;
  // A leading row number is dropped, so that `1 ABBC` counts as one word and not as a phrase.
  const words = text.replace(/^[\d\s|",;:.)]+/, '').match(/[^\s|",;]+/g) ?? [];
  // A greeting such as `Hi Bob` has too few letters for the tests below.
  if (/^\p{Lu}\p{Ll}( \p{Lu}\p{Ll}{2,})?[,!]?$/u.test(text) && countNonPieceLetters(text.slice(0, 2)) > 1)
    return true;
  return words.some((word) => {
    const letters = countNonPieceLetters(word);
    if (/^[*_([]*\p{Lu}(\p{Ll}{2,}[.:!*_)\]]{0,2}|\p{Ll}\.)$/u.test(word)) return letters > 0;
    return letters > 1 && ((words.length > 1 && /\p{L}{3}/u.test(word)) || /[^\P{L}a-zA-Z]{2}/u.test(word));
  });
}

/** Whether a line is as long as the row right above it, and so likelier a mistyped row than a note. */
export function continuesRows({ text, afterBlank }: TextLine, above: TextLine): boolean {
  return (
    !afterBlank &&
    !text.trimEnd().endsWith(':') &&
    text.trim().length === above.text.trim().length &&
    !PUZZLE_WORDS.test(text) &&
    !ORNAMENT.test(text.trim())
  );
}

/** Whether a line of words also holds as many cells as the `row` next to it, as in `Puzzle: . 1 . 0`. */
export function holdsRow(text: string, row: string): boolean {
  const fields = row.trim().split(/ +/);
  const cells = fields.length === 1 ? [...fields[0]] : fields;
  const mark = cells.find(isEmptyMark);
  if (mark === undefined || cells.length < 4 || cells.length > 50 || cells.some((cell) => cell.length > 1))
    return false;
  const between = fields.length === 1 ? '' : ' +';
  const cell = fields.length === 1 ? `[012xXoO●○${mark}]`.replace('-', '\\-') : '\\S';
  const run = new RegExp(`(?:^|\\s)(?:${cell}${between}){${cells.length - 1}}${cell}(?!\\S)`);
  const found = run.exec(text.slice(0, 400).replace(DATE, ''))?.[0];
  // Dashes or stars alone only decorate a title.
  return found !== undefined && found.includes(mark) && (mark === '.' || /[^-_*\s]/.test(found));
}

/** Whether a line is only a number with its punctuation, such as `2.` or `(12)`. */
export function isNumbering(text: string): boolean {
  return /^\s*\(?[1-9]\d{0,5}[.):]\s*$/.test(text);
}

/**
 * Whether the first line numbers the puzzle. `1.` could also be a row of cells that was cut short, so the
 * rows below must be written another way, or make a square without it.
 */
export function startsWithNumbering([first, ...rows]: readonly TextLine[]): boolean {
  if (rows.length === 0 || !isNumbering(first.text)) return false;
  const row = rows[0].text.trim();
  if (/[^012.\s]/.test(first.text) || /[\s,;|]/.test(row) || rows.length === 1) return row.length > 3;
  return row.length > first.text.trim().length && (rows[0].afterBlank || rows.length % row.length === 0);
}

function fieldsOf({ text }: TextLine): string[] {
  const fields = /[,;|\t]/.test(text) ? text.split(/[,;|\t]/) : text.trim().split(/ +/);
  return fields.map((field) => field.replaceAll('"', '').trim());
}

/**
 * Whether a line has as many fields as the `row` next to it, and they look like cells. If so, a word in it is
 * a faulty cell and not a title.
 */
export function matchesRow(line: TextLine, row: TextLine | undefined): boolean {
  if (row === undefined || Math.abs(row.line - line.line) > 1) return false;
  if (isProse(row.text) || PUZZLE_WORDS.test(line.text)) return false;
  const fields = fieldsOf(line);
  if (fields.length < 3 || fields.length !== fieldsOf(row).length) return false;
  const words = fields.filter((field) => field.length > 2);
  const cells = fields.filter((field) => field.length === 1);
  return words.some((word) => NO_VALUE.test(word)) || (cells.length > 0 && words.length * 3 <= fields.length);
}

/** Whether a line above the grid is a one-word title such as `EASY`, and not its first row of labels. */
export function isLoneWord({ text }: TextLine, next: TextLine | undefined): boolean {
  const word = /^[\s"]*(\p{L}{3,30})[\s",;:]*$/u.exec(text)?.[1];
  if (
    word === undefined ||
    NO_VALUE.test(word) ||
    countNonPieceLetters(word) < 2 ||
    ALPHABET.startsWith(word.toLowerCase())
  )
    return false;
  return next !== undefined && (next.afterBlank || countNonPieceLetters(next.text) === 0);
}

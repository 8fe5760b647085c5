import { PuzzleError, quote, type PuzzleErrorCode } from '../checks/error';
import { MAX_TEXT_LENGTH } from '../terms';

/**
 * A line that holds more than spaces and a comment, made plain of word processors' characters and code fences.
 */
export interface TextLine {
  /** Counted from 1. */
  line: number;
  text: string;
  /** Whether a blank line stands between this one and the one before. */
  afterBlank: boolean;
}

/** A text's lines and, apart from them, its comments. */
export interface CleanedText {
  lines: TextLine[];
  comments: string[];
}

/** Room for the largest puzzle as JSON with a number a line, and its solution beside it. */
const MOST_LINES = 20_000;

/** Two returns come of writing CRLF to a Windows file opened as text. */
const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/;

const PLAIN_FORMS: readonly (readonly [RegExp, string])[] = [
  [/[\ufeff\u200b\u200e\u200f\u2060]|\ufe0e|\ufe0f/g, ''],
  [/[\u00a0\u2000-\u200a\u202f\u3000\f\v]/g, ' '],
  [/[\u2010-\u2015\u2212─]/g, '-'],
  [/[“”„]/g, '"'],
  [/…/g, '...'],
  [/│/g, '|'],
  [/[┌┐└┘├┤┬┴┼]/g, '+'],
  [/^ {0,20}```\w{0,20} {0,20}$/gm, ''],
];
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** A `#` opens a comment, unless it opens a link's `#p=` or a spreadsheet's error, or is a table's corner. */
const COMMENT = /(?:^\s*"?#|\s#(?! *[|,;\t]))(?!p=|N\/A|[A-Z/0]{3,6}[!?])/;

function plain(text: string): string {
  return PLAIN_FORMS.reduce((result, [fancy, form]) => result.replace(fancy, form), text).replace(
    FULL_WIDTH,
    (character) => String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET),
  );
}

/** The error for text that is no puzzle. */
export function badText(line: number, message: string, code: PuzzleErrorCode = 'BAD_TEXT'): PuzzleError {
  return new PuzzleError(code, message, { line });
}

/** Runs `read`, and gives `line` to any refusal that has none. */
export function atLine<Result>(line: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.line !== undefined) throw error;
    throw badText(line, error.message, error.code);
  }
}

/** Splits text into lines and comments, after checking that it is text and within the limit. */
export function cleanText(input: string): CleanedText {
  if (typeof input !== 'string') throw new PuzzleError('BAD_TEXT', `Expected text, not ${quote(input)}.`);
  if (input.length > MAX_TEXT_LENGTH) {
    throw new PuzzleError('TOO_LARGE', 'The text of one puzzle may be at most 1 MB long.');
  }
  const cleaned: CleanedText = { lines: [], comments: [] };
  let afterBlank = false;
  plain(input)
    .split(LINE_END)
    .forEach((whole, index) => {
      const commentAt = whole.search(COMMENT);
      if (commentAt >= 0) cleaned.comments.push(whole.slice(commentAt));
      const text = commentAt < 0 ? whole : whole.slice(0, commentAt);
      if (/^ *$/.test(text)) {
        afterBlank ||= commentAt < 0;
        return;
      }
      if (cleaned.lines.length === MOST_LINES) {
        throw badText(index + 1, 'This is too many lines for one puzzle.', 'TOO_LARGE');
      }
      cleaned.lines.push({ line: index + 1, text, afterBlank });
      afterBlank = false;
    });
  return cleaned;
}

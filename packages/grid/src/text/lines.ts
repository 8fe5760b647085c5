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

/** A text's lines that hold anything, and its comments. */
export interface CleanedText {
  lines: TextLine[];
  comments: string[];
}

/** Enough for the largest puzzle and its solution as JSON with one number on each line. */
const MOST_LINES = 20_000;

/** It also matches `\r\r\n`, which results when a program on Windows writes CRLF to a file in text mode. */
const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/;

/** Invisible marks, special spaces, dashes, quotes, box drawing and Markdown fences, with what replaces each. */
const REPLACEMENTS: readonly (readonly [RegExp, string])[] = [
  [/[\ufeff\u200b\u200e\u200f\u2060]|\ufe0e|\ufe0f/g, ''],
  [/[\u00a0\u2000-\u200a\u202f\u3000\f\v]/g, ' '],
  [/[\u2010-\u2015\u2212─]/g, '-'],
  [/[“”„]/g, '"'],
  [/…/g, '...'],
  [/│/g, '|'],
  [/[┌┐└┘├┤┬┴┼]/g, '+'],
  [/^ {0,20}```\w{0,20} {0,20}$/gm, ''],
];
/** The wide copies of ASCII characters that East Asian keyboards type. */
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** A `#` starts a comment, except in a link's `#p=`, in an error such as `#N/A`, or as a column's heading. */
const COMMENT = /(?:^\s*"?#|\s#(?! *[|,;\t]))(?!p=|N\/A|[A-Z/0]{3,6}[!?])/;

function toPlainCharacters(text: string): string {
  return REPLACEMENTS.reduce(
    (result, [pattern, replacement]) => result.replace(pattern, replacement),
    text,
  ).replace(FULL_WIDTH, (character) => String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

/** Splits text into lines and comments, after checking that it is text and within the limit. */
export function cleanText(input: string): CleanedText {
  if (typeof input !== 'string') throw new PuzzleError('BAD_TEXT', `Expected text, not ${quote(input)}.`);
  if (input.length > MAX_TEXT_LENGTH) {
    throw new PuzzleError('TOO_LARGE', 'The text of one puzzle may be at most 1 MB long.');
  }
  const cleaned: CleanedText = { lines: [], comments: [] };
  let afterBlank = false;
  toPlainCharacters(input)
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

// Lines that give a Takuzu's signs in words, such as `x between B2 and B3` or `Equal: A1-B1, C2-C3`.
import { SIGN, type ListedSign } from './marks';

/** The source of a pattern for a cell among words: `r1c2`, `row 1, column 2`, `(1,2)` or `B1`. */
const CELL_MENTION = String.raw`(?<![\p{L}\d])(?:r(?:ow ?)?\d\d?,? ?c(?:ol(?:umn)? ?)?\d\d?|(?:a[a-x]|[a-z])\d\d?)(?![\p{L}\d])|[([] ?\d\d? ?, ?\d\d? ?[)\]]`;

const MENTIONS = new RegExp(CELL_MENTION, 'giu');
/** Only this much of a line is searched. No note is longer, and a longer list of signs shows itself at its start. */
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
function haveNeighbours(cells: readonly Mention[]): boolean {
  const places = new Set(cells.map((cell) => cell.join()));
  return cells.some(
    ([row, column]) => places.has(`${row + 1},${column}`) || places.has(`${row},${column + 1}`),
  );
}

const word = (source: string): string => String.raw`(?<![\p{L}\d])(?:${source})(?![\p{L}\d])`;

const SAME = 'equals?|same|identical|igua(?:l|is|les)|[ée]ga(?:le?s?|ux)|identiques?|gleich|gelijk';
const DIFFERENT =
  'not equal|unequal|differs?|dif{1,2}[eé]rente?s?|opposites?|distint[oa]s?|verschieden|ungleich|verschillend|ongelijk';
/** The starts of more words that speak of a sign. They only show that a line must not pass as a note. */
const RELATED =
  'equal|identi|alike|match|diff?[eéè]r|unlike|oppos|opost|opuest|contr[aá]|cross|mesm[oa]|mism[oa]|m[eê]me|pareil|gleich|unterschied|verschil|[hd]e?[tr]?[sz]el[fb]';
const SPEAKS_OF_SIGN = new RegExp(
  String.raw`[=≠×✕✖✗❌⨯]|<>|${word(`x|n?eq|diff|sign[eo]?s?|sina(?:l|is)|zeichen|tekens?|${SAME}|${DIFFERENT}|(?:${RELATED})\\p{L}*`)}|\d(?:x| (?:is|is not|isn['’]t|not) )[a-z]\d`,
  'iu',
);
const BESIDE_CELL = new RegExp(word('(?:right|left) of|below|above|under'), 'iu');

const phrase = (words: string): RegExp =>
  new RegExp(word(`(?:(?:is|are) )?(?:the )?(?:${words})(?: (?:to|from|as))?`), 'giu');
const [SAYS_SAME, SAYS_DIFFERENT] = [phrase(SAME), phrase(DIFFERENT)];
const LINK = new RegExp(word('and|e|y|et|und|en|between|entre|zwischen|tussen|signs?'), 'giu');
/** The mark or number that starts an item of a list. */
export const BULLET = /^\s*(?:[-*•·]|\d{1,3}[.)]) /;
const TOKEN = new RegExp(String.raw`(${CELL_MENTION})|(${SIGN})|[^-\s,;:.&/|"'()]`, 'giu');
/** Two cells that are written as a pair, at the start of a line. */
const DASHED_PAIR = new RegExp(`^(?:${CELL_MENTION})(?:[-/]| [-/] )(?:${CELL_MENTION})(?:$|[,;.])`, 'iu');

/** The signs of a line that says nothing else, or `null`. Any unknown word, such as "never", gives `null`. */
export function signsWordedOn(line: string): ListedSign[] | null {
  const text = line
    .replace(BULLET, '')
    .replace(SAYS_DIFFERENT, ' ≠ ')
    .replace(SAYS_SAME, ' = ')
    .replace(LINK, ' ');
  const tokens = [...text.matchAll(TOKEN)];
  const shape = tokens.map(([, cell, mark]) => (cell ? 'c' : mark ? 's' : '?')).join('');
  const cells = tokens.filter(([, cell]) => cell);
  const marks = tokens.filter(([, , mark]) => mark);
  const isHeaded = !/^(csc|ccs|scc)+$/.test(shape);
  if (isHeaded && !/^(s(cc)+)+$/.test(shape)) return null;
  const gapAfter = (at: number): string => text.slice(cells[at].index, cells[at + 1]?.index);
  const signs: ListedSign[] = [];
  for (let at = 0; at < cells.length; at += 2) {
    const [one, other] = [cells[at], cells[at + 1]];
    // `Same: A1, B1, C1, D1` may be two pairs or four cells alike.
    const [within, after] = [at, at + 1].map((index) => gapAfter(index).slice(cells[index][0].length));
    if (isHeaded && at + 2 < cells.length && within.trim() === after.trim()) return null;
    const mark = isHeaded ? marks.findLast(({ index }) => index < one.index) : marks[at / 2];
    signs.push({ cells: [one[0], other[0]], mark: mark?.[0] ?? '' });
  }
  return signs;
}

/** Whether a line seems to give a sign in words, even if it cannot be read. */
export function speaksOfSign(line: string): boolean {
  const cells = cellsMentioned(line);
  if (cells.length === 0) return false;
  if (cells.length === 1) return BESIDE_CELL.test(line) && SPEAKS_OF_SIGN.test(line);
  if (!haveNeighbours(cells)) return false;
  // Without a word or a sure sign it may be a Suguru's row, such as `A1 B1 X X`.
  const isSentence = /\p{L}{2}|[=≠×]/u.test(line) && SPEAKS_OF_SIGN.test(line);
  return isSentence || DASHED_PAIR.test(line.replace(BULLET, '')) || signsWordedOn(line) !== null;
}

/** Whether a line only says which sign the cells below it have, as `Equal:` does. */
export function isSignHeading(line: string): boolean {
  return line.trimEnd().endsWith(':') && SPEAKS_OF_SIGN.test(line);
}

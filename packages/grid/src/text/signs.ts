// Recognises a Takuzu with `=` and `×` between its cells. Read as a plain grid, it would lose its signs.
import type { Found } from './found';
import type { CleanedText } from './lines';
import { isProse } from './prose';

/** The ways to list a sign: `A1=B1`, `(0,4)x(1,4)`, `r1c1=r1c2`, `0,4,=,0,5` and `equal((0,4),(0,5))`. */
const LISTED = [
  /^(\p{L}+: *)?[a-z]{1,2}\d\d? ?(!=|[=x×≠]) ?[a-z]{1,2}\d\d?\b/iu,
  /^[(r]?\d\d?[,c ] ?\d\d?\)?[, ]{0,2}(!=|[=x×≠])[, ]{0,2}[(r]?\d\d?[,c ] ?\d\d?\)?$/i,
  /^(un|not_?)?equal\(/i,
];
/** An `=` between two cells of a row. */
const EQUALS_IN_ROW = /(^|[\s|,;])[^\s=|,;] ?= ?[^\s=|,;]($|[\s|,;=x×])|[,;\t]=[,;\t]|[01.]=[01.]/;

/** Whether a line is an entry in a list of signs. A row such as `1 0 x 0 1` is not: its `x` is a cell. */
export function isListedSign(line: string): boolean {
  const text = line.trim();
  return text.length < 200 && !/^[012x,\s]*$/i.test(text) && LISTED.some((pattern) => pattern.test(text));
}

/** Whether a line has signs between its cells, or is the line of signs between two rows. */
function hasSigns(text: string): boolean {
  if (text.length > 400 || !/[=x×]/.test(text) || isProse(text)) return false;
  if (EQUALS_IN_ROW.test(text) || /^[\s|x×-]*=([\s|x×-]+=)*[\s|x×-]*$/.test(text)) return true;
  // An `x` may also be a cell. As a sign, it stands in the middle of the wide gap between two cells.
  return /[01.] {3}[01.]/.test(text) && /[01.] [x×] [01.]/.test(text);
}

/** Recognises signs, which are not read. */
export function findSigns({ lines }: CleanedText): Found | null {
  const isWide = lines.some(({ text }) => /^\s*[01.]( {3}[01.]){3}/.test(text));
  const signed = lines.find(
    ({ text }) => isListedSign(text) || hasSigns(text) || (isWide && /^ *[x×] *$/.test(text)),
  );
  return signed ? { fault: ['signs'], line: signed.line } : null;
}

// Lines that list a Takuzu's signs by their cells, such as `A1=B1, E2xF2`.
import { ANY_SIGN, SIGN, type ListedSign } from './marks';
import { BULLET, cellsMentioned, isSignHeading, signsWordedOn, speaksOfSign } from './words';

/** Room for every sign of a large board on one line. */
const LONGEST_LIST = 20_000;
const NAME = String.raw`[a-z]{1,2}\d\d?(?!\d)`;
const CELL = String.raw`r\d\d? ?c\d\d?|${NAME}|[([] ?\d\d? ?[, ] ?\d\d? ?[)\]]|\d\d?, ?\d\d?`;
const GAP = String.raw`[\s,;|"']{0,8}`;
/** `A1=B1` or `A1 B1 =`, at the start of a text. */
const ENTRY = new RegExp(
  `^(${CELL})(?:${GAP}(${SIGN})${GAP}(${CELL})|[-\\s,;|"']{1,8}(${CELL})${GAP}(${SIGN}))`,
  'iu',
);
const CHAIN = new RegExp(`^ ?(?:${SIGN}) ?${NAME}`, 'iu');
const BETWEEN_ENTRIES = /^(?:[\s,;|"'.&)\]]|(?:and|e|y|et|und|en) )+/i;
/** Words before the first entry: any with a colon, or some that speak of signs in one of the site's languages. */
const HEADING = String.raw`\p{L}[^:=]{0,40}:|[\p{L} ]{0,20}(?:sign|sina|zeichen|teken)[\p{L} ]{0,20} `;
/** All before the first entry: a heading, the bullet or number of a list's item, and a bracket. */
const LEAD = new RegExp(
  String.raw`^[\s,;|"]*(?:${HEADING})?[\s,;|"]*(?:[-*•·] |\d{1,3}[.)] |[([](?=[a-z]))?`,
  'iu',
);
/** How a list starts that cannot be read to its end. */
const LIST_STARTS = [
  /^(\p{L}+: *)?[a-z]{1,2}\d\d? ?(!=|[=x×≠]) ?[a-z]{1,2}\d\d?\b/iu,
  /^[a-z]{1,2}\d\d? ?(!=|[=≠])/i,
  /^(signs?|equals?|same|different|opposite|[=x×≠]) ?: *[a-z]\d\d?\W{0,3}[a-z]\d/i,
  /^(un|not_?)?equal\(/i,
];

function signsMarkedOn(line: string): ListedSign[] | null {
  if (line.length > LONGEST_LIST || !ANY_SIGN.test(line)) return null;
  const signs: ListedSign[] = [];
  for (let rest = line.replace(LEAD, '').trimStart(); rest !== '';) {
    const entry = ENTRY.exec(rest);
    if (!entry) return null;
    const second = entry[3] ?? entry[4];
    signs.push({ cells: [entry[1], second], mark: entry[2] ?? entry[5] });
    rest = rest.slice(entry[0].length);
    // In `A1=B1=C1`, the middle cell belongs to both signs.
    rest = CHAIN.test(rest) ? second + rest : rest.replace(BETWEEN_ENTRIES, '');
  }
  return signs.length > 0 ? signs : null;
}

/** The signs that a line lists, or `null` unless the whole line is such a list. */
export function signsListedOn(line: string): ListedSign[] | null {
  return line.length > LONGEST_LIST ? null : (signsMarkedOn(line) ?? signsWordedOn(line));
}

/** Whether a line can only be a Takuzu's list of signs. A row such as `1,0,x,0,1` is not: its `x` may be a cell. */
export function isSureSignList(line: string): boolean {
  const text = line.trim();
  if (/^[-._?*·012x×,;|"\s]*$/i.test(text)) return false;
  if (LIST_STARTS.some((pattern) => pattern.test(text.slice(0, 200)))) return true;
  return signsMarkedOn(text) !== null;
}

/** Whether a line beside a Takuzu is meant as a list of signs. Beside a Suguru, one in words is a note. */
export function isListedSign(line: string): boolean {
  return isSureSignList(line) || speaksOfSign(line);
}

/** Repeats a heading such as `Equal:` before each line of pairs right below it, so that the line lists its signs by itself. */
export class SignHeading {
  /** The heading that holds for the line with this number. */
  private open: { text: string; line: number } | undefined;

  /** Takes the next line, and gives it with any heading that it needs. */
  apply(text: string, line: number): string {
    const { open } = this;
    if (isSignHeading(text) && cellsMentioned(text).length === 0) this.open = { text, line: line + 1 };
    if (open?.line !== line || text.includes(':') || signsListedOn(text)) return text;
    const headed = `${open.text} ${text.replace(BULLET, '')}`;
    if (!signsListedOn(headed)) return text;
    open.line++;
    return headed;
  }
}

import type { Fault } from './faults';
import type { Found } from './found';
import type { CleanedText } from './lines';
import { badText } from './refusals';

/** The keys under which other programs keep a puzzle's parts, and a solution, which is ignored. */
const GIVENS_KEY = /^(givens|clues|grid|board|cells|values|rows|puzzle)$/;
const REGIONS_KEY = /^(regions|groups|cages|areas|blocks)$/;
const SOLUTION_KEY = /^(solution|answer)$/;

/** Whether a line opens JSON, as opposed to a title in brackets. */
export function opensJson(text: string): boolean {
  return /^\s*(\{|\[\s*([[{"\]]|null|-?\d\s*,|$))/.test(text);
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isRows = (value: unknown): value is unknown[] =>
  Array.isArray(value) &&
  value.every((row) => Array.isArray(row) || (typeof row === 'string' && row.length > 1));

function parseJson({ lines }: CleanedText, input: string, firstLine: number): unknown {
  const cleaned = lines.map(({ text }) => text).join('\n');
  let syntaxError = '';
  // The original text is tried first, since cleaning would damage a `#` or a curly quote inside a string.
  for (const text of [input.trim(), cleaned]) {
    try {
      return JSON.parse(text);
    } catch (error) {
      syntaxError = String(error);
    }
  }
  // Not every JavaScript engine gives the position of a syntax error.
  const position = /position (\d+)/.exec(syntaxError)?.[1];
  const line = position ? lines[cleaned.slice(0, Number(position)).split('\n').length - 1].line : firstLine;
  throw badText(line, 'jsonSyntax');
}

/** Rows alone are a Takuzu, unless they have several digits that only a Suguru has. */
function fromRows(givenRows: unknown[], line: number, rule?: unknown): Found {
  const highDigits = new Set(
    givenRows
      .flat()
      .filter((cell) => Object(cell) !== cell)
      .join()
      .match(/[3-9]/g),
  );
  const content = { givenRows, distinctLines: typeof rule === 'boolean' ? rule : undefined };
  return { form: 'json', game: highDigits.size > 1 ? 'suguru' : 'takuzu', content, line };
}

/** Another program's object. A list under any key that is not known may be a rule, so it is then not read. */
function fromForeignObject(object: Record<string, unknown>, line: number): Found | null {
  const lists = Object.keys(object).filter(
    (key) => Object(object[key]) === object[key] && !SOLUTION_KEY.test(key),
  );
  const [givens, regions] = [GIVENS_KEY, REGIONS_KEY].map(
    (pattern) => object[lists.find((key) => pattern.test(key)) ?? ''],
  );
  if (!isRows(givens)) return null;
  if (lists.length === 1) return fromRows(givens, line, object.distinctLines);
  if (lists.length > 2 || !isRows(regions)) return null;
  return { form: 'json', game: 'suguru', content: { givenRows: givens, regionRows: regions }, line };
}

function fromValue(value: unknown, line: number): Found {
  const refused = (...fault: Fault): Found => ({ fault, line });
  if (Array.isArray(value) && isObject(value[0])) {
    return value.length === 1 ? fromValue(value[0], line) : refused('secondPuzzle');
  }
  if (isRows(value)) return fromRows(value, line);
  if (!isObject(value)) return refused('jsonShape');
  const content = isObject(value.puzzle) ? value.puzzle : value;
  const { game, signs, extraDisc, regions } = content;
  if (Array.isArray(signs) && signs.length > 0) return refused('signs');
  if (extraDisc === true) return refused('variant');
  if (game !== undefined && !isRows(content.givens)) {
    return {
      form: 'json',
      game: game === 'suguru' || regions !== undefined ? 'suguru' : 'takuzu',
      content: { fields: content },
      line,
    };
  }
  return fromForeignObject(content, line) ?? refused('jsonShape');
}

/** Recognises JSON. */
export function findJson(cleaned: CleanedText, input: string): Found | null {
  const first = cleaned.lines.find(({ text }) => text.trim() !== '');
  if (first === undefined || !opensJson(first.text)) return null;
  return fromValue(parseJson(cleaned, input, first.line), first.line);
}

/** The cells of rows that JSON gave, each as an array or as one string. */
export function cellsOfJsonRows(rows: readonly unknown[]): string[][] {
  return rows.map((row) => {
    const cells: unknown[] = Array.isArray(row) ? row : [...String(row).replaceAll(' ', '')];
    return cells.map((cell) => {
      if (cell !== null && typeof cell !== 'string' && typeof cell !== 'number')
        throw badText(undefined, 'jsonShape');
      return String(cell ?? '').trim() || '.';
    });
  });
}

import type { Fault } from './faults';
import type { Found } from './found';
import type { CleanedText } from './lines';
import { commonLength } from './rectangle';
import { badText } from './refusals';
import { checkStatedSize, type StatedSize } from './size';

/** The keys under which other programs keep a puzzle's parts, and what is ignored. */
const GIVENS_KEY = /^(givens|clues|grid|board|cells|values|rows|puzzle)$/;
const REGIONS_KEY = /^(regions|groups|cages|areas|blocks)$/;
const IGNORED_KEY = /^(solution|answer|id|seed|tags)$/;
const TAKUZU_NAME = /^(takuzu|binairo)$/i;
const SUGURU_NAME = /^(suguru|tectonic)$/i;

/** Whether a line opens JSON, as opposed to a title in brackets. */
export function opensJson(text: string): boolean {
  return /^\s*(\{|\[\s*([[{"\]]|null|-?\d\s*,|$))/.test(text);
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isRows = (value: unknown): value is unknown[] =>
  Array.isArray(value) &&
  value.every((row) => Array.isArray(row) || (typeof row === 'string' && row.length > 1));

const isNamed = (game: unknown, name: RegExp): boolean => typeof game === 'string' && name.test(game);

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
function fromRows(givenRows: unknown[], line: number, rules: Record<string, unknown> = {}): Found {
  const { distinctLines: rule, signs, extraDisc } = rules;
  const highDigits = new Set(
    givenRows
      .flat()
      .filter((cell) => Object(cell) !== cell)
      .join()
      .match(/[3-9]/g),
  );
  const content = {
    givenRows,
    distinctLines: typeof rule === 'boolean' ? rule : undefined,
    signs,
    extraDisc,
  };
  return { form: 'json', game: highDigits.size > 1 ? 'suguru' : 'takuzu', content, line };
}

/** Whether a value may hold cells or a rule: a list, an object, or a whole grid as one string. */
const mayHoldCells = (value: unknown): boolean =>
  typeof value === 'string' ? /^[-._*012xo]{16,}$/i.test(value) : Object(value) === value;

/** Refuses rows that are not of the size which their object states. */
function checkSizeFields(
  { size, width = size, height = size }: Record<string, unknown>,
  rows: unknown[],
  line: number,
): void {
  if (typeof width !== 'number' || typeof height !== 'number') return;
  const stated: StatedSize = { line, sides: [width, height], named: false, padded: false };
  const cells = commonLength(cellsOfJsonRows(rows).map((row) => row.length));
  checkStatedSize(stated, cells, rows.length);
}

/** A square grid on one line as its rows. Anything else stays as it is. */
function asRows(value: unknown): unknown {
  const side = typeof value === 'string' ? Math.sqrt(value.length) : NaN;
  return Number.isInteger(side) ? String(value).match(new RegExp(`.{${side}}`, 'g')) : value;
}

/** Another program's object. A list under any key that is not known may be a rule, so it is then not read. */
function fromForeignObject(object: Record<string, unknown>, line: number): Found | null {
  const lists = Object.keys(object).filter(
    (key) => mayHoldCells(object[key]) && !IGNORED_KEY.test(key) && key !== 'signs',
  );
  const [givens, regions] = [GIVENS_KEY, REGIONS_KEY].map((pattern) =>
    asRows(object[lists.find((key) => pattern.test(key)) ?? '']),
  );
  if (!isRows(givens)) return null;
  checkSizeFields(object, givens, line);
  if (lists.length === 1) {
    const found = fromRows(givens, line, object);
    return isNamed(object.game, SUGURU_NAME) ? { fault: ['needsRegions'], line } : found;
  }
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
  const found = fromObject(content, line);
  const hasTakuzuRule =
    (Array.isArray(content.signs) && content.signs.length > 0) || content.extraDisc === true;
  return hasTakuzuRule && 'game' in found && found.game === 'suguru' ? refused('variant') : found;
}

function fromObject(content: Record<string, unknown>, line: number): Found {
  const { game, regions } = content;
  const namesEitherGame = [TAKUZU_NAME, SUGURU_NAME].some((name) => isNamed(game, name));
  const foreign = namesEitherGame && !('givens' in content) && fromForeignObject(content, line);
  if (foreign) return foreign;
  if (game !== undefined && !isRows(content.givens)) {
    return {
      form: 'json',
      game: game === 'suguru' || regions !== undefined ? 'suguru' : 'takuzu',
      content: { fields: content },
      line,
    };
  }
  return fromForeignObject(content, line) ?? { fault: ['jsonShape'], line };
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

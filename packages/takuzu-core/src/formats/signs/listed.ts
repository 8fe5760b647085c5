// Signs that are listed by their cells, above or below the grid.
import { cellNamed } from '@puzzles/grid';
import {
  badText,
  cellsMentioned,
  isListedSign,
  isProse,
  isSignHeading,
  meansSame,
  SignHeading,
  signsListedOn,
  type Sides,
  type TextLine,
} from '@puzzles/grid/internal';
import type { WrittenSign } from './place';

/** An entry such as `1,0,x,1,1`. It looks like a row of cells, so it counts only if another such line surely is an entry. */
const BARE_NUMBERS = /^\s*\d\d?,\d\d?,[=x×],\d\d?,\d\d?\s*$/i;
/** What a list may have above it: a word, the names of a sheet's columns, or a table's rule. */
const HEADING = /^[\s"|,;]*(\p{L}{4,20}([\s"|,;:]+\p{L}{2,20} ?\d?){0,4}|[-|: ]*---[-|: ]*)?[\s"|,;:]*$/u;

const hasPairs = (text: string): boolean => cellsMentioned(text).length >= 2 && !/\.\s|\b[a-z]\b/i.test(text);

/** The lines that list signs, and the others without the list's heading. */
export function takeList(written: readonly TextLine[]): { list: TextLine[]; rest: readonly TextLine[] } {
  const above = new SignHeading();
  const lines = written.map((each) => ({ ...each, text: above.apply(each.text, each.line) }));
  // Under a heading such as `Equal:`, a line needs no mark of its own to be meant as a sign.
  const heading = lines.findIndex(({ text }) => isSignHeading(text));
  const listed = lines.map(
    ({ text }, at) => isListedSign(text) || (heading >= 0 && at > heading && hasPairs(text)),
  );
  if (!listed.includes(true)) return { list: [], rest: lines };
  const hasBareNumbers = lines.some(({ text }, at) => listed[at] && BARE_NUMBERS.test(text));
  const list = lines.filter(({ text }, at) => listed[at] || (hasBareNumbers && BARE_NUMBERS.test(text)));
  const taken = new Set(list);
  for (let at = lines.length - 2; at >= 0; at--) {
    const { text } = lines[at];
    if (taken.has(lines[at + 1]) && /\p{L}|---.*\|/u.test(text) && isHeading(text)) taken.add(lines[at]);
  }
  return { list, rest: withoutGap(lines.filter((line) => !taken.has(line))) };
}

/** A sheet without the empty row that parts its square grid from the list. Any other may be the grid's last row. */
function withoutGap(lines: readonly TextLine[]): readonly TextLine[] {
  const gap = /^[,;\t]+$/.exec(lines.at(-1)?.text ?? '')?.[0];
  const rows = lines.filter(({ text }) => !isProse(text)).length - 1;
  return gap?.length === rows - 1 ? lines.slice(0, -1) : lines;
}

function isHeading(text: string): boolean {
  return text.length < 200 && HEADING.test(text) && /[^xobwsmi\s"|,;:]/i.test(text);
}

/** Refuses a note that names a cell of a board with signs, since it may be one more sign. */
export function refuseNotesOnCells(lines: readonly TextLine[], { width, height }: Sides): void {
  const note = lines.find(
    ({ text }) =>
      isProse(text) && cellsMentioned(text).some(([row, column]) => row <= height && column <= width),
  );
  if (note) throw badText(note.line, 'signEntry');
}

/** The row and the column of a cell that is written as two numbers, or `null` for a name such as `A1`. */
function numbersOf(cell: string): number[] | null {
  const numbers = cell.match(/\d+/g) ?? [];
  return numbers.length === 2 ? numbers.map(Number) : null;
}

/** Whether rows and columns count from 0 or from 1. Any 0 means from 0. The last row or column, or the form `r1c1`, means from 1. */
function firstNumber(cells: readonly string[], { width, height }: Sides, line: number): number {
  const pairs = cells.map(numbersOf).filter((pair) => pair !== null);
  if (pairs.flat().includes(0)) return 0;
  const reachesEdge = pairs.some(([row, column]) => row >= height || column >= width);
  if (pairs.length === 0 || reachesEdge || cells.some((cell) => /^r\d+ ?c/i.test(cell))) return 1;
  throw badText(line, 'signNumbering');
}

/** The signs that the lines of a list put on a board. */
export function readList(list: readonly TextLine[], sides: Sides): WrittenSign[] {
  const { width, height } = sides;
  const entries = list.flatMap(({ line, text }) => {
    const signs = signsListedOn(text);
    if (signs === null) throw badText(line, 'signEntry');
    return signs.map((sign) => ({ ...sign, line }));
  });
  const first = firstNumber(
    entries.flatMap(({ cells }) => cells),
    sides,
    list[0]?.line,
  );
  const cellOf = (written: string, line: number): number => {
    const [row, column] = numbersOf(written)?.map((number) => number - first) ?? [];
    const numbered = row < height && column < width ? row * width + column : null;
    const cell = row === undefined ? cellNamed(written, sides) : numbered;
    if (cell === null) throw badText(line, 'signOffBoard', written.toUpperCase(), width, height);
    return cell;
  };
  return entries.map(({ cells: [one, other], mark, line }) => ({
    cells: [cellOf(one, line), cellOf(other, line)],
    same: meansSame(mark),
    line,
  }));
}

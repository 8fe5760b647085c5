// The second stage of reading signs between cells: which lines are rows, and which of their marks are signs.
// A cross may be a sign, a piece or an empty cell, so each way to tell them apart is tried on the whole grid.
import { badText, byFrequency, commonLength, isCross, isEmptyMark, mayBeSign } from '@puzzles/grid/internal';
import { MOST_OF_ONE_KIND } from '../symbols';
import type { Mark, MarkedLine } from './marks';

/** A row's cells, and its signs, each with the number of cells before it. */
export interface SignedRow {
  line: number;
  cells: Mark[];
  signs: { text: string; after: number }[];
}

/** Says whether a cross is a sign, given how far it stands from the start of its row. */
type CrossRule = (text: string, offset: number) => boolean;

/** The widest distance between the cells of a row that is tried. */
const WIDEST_PITCH = 16;

const isBorder = ({ text }: Mark): boolean => text === '-' || text === '+';
const isSureCell = (mark: Mark): boolean => !mayBeSign(mark.text) && !isBorder(mark);

function splitRow({ line, marks }: MarkedLine, rule: CrossRule): SignedRow {
  const row: SignedRow = { line, cells: [], signs: [] };
  for (const mark of marks) {
    const isSign = isCross(mark.text) ? rule(mark.text, mark.at - marks[0].at) : mayBeSign(mark.text);
    if (isSign) row.signs.push({ text: mark.text, after: row.cells.length });
    else row.cells.push(mark);
  }
  return row;
}

/** The distance between neighbouring cells, if it is the same throughout the grid. */
export function pitchOf(rows: readonly SignedRow[]): number | undefined {
  const steps = new Set(
    rows.flatMap(({ cells }) => cells.slice(1).map(({ at }, index) => at - cells[index].at)),
  );
  return steps.size === 1 ? [...steps][0] : undefined;
}

const hasStraySign = ({ cells, signs }: SignedRow): boolean =>
  signs.some(
    ({ after }, index) => after === 0 || after === cells.length || after === signs[index - 1]?.after,
  );

function countFaultyRows(rows: readonly SignedRow[]): number {
  const width = commonLength(rows.map(({ cells }) => cells.length));
  return rows.filter((row) => row.cells.length !== width || hasStraySign(row)).length;
}

/** Crosses are told apart by their character or by their place. A star is likelier a cell, and any other a sign. */
function crossRules(lines: readonly MarkedLine[]): CrossRule[] {
  const crosses = [
    ...byFrequency(lines.flatMap(({ marks }) => marks.map(({ text }) => text).filter(isCross))).keys(),
  ];
  const choices = crosses.slice(0, 4).reduce<string[][]>(
    (sets, cross) => {
      const added = sets.map((set) => [...set, cross]);
      return cross === '*' ? [...sets, ...added] : [...added, ...sets];
    },
    [[]],
  );
  const pitches = crosses.length > 0 ? Array.from({ length: WIDEST_PITCH - 1 }, (_, index) => index + 2) : [];
  return [
    ...choices.map(
      (signs): CrossRule =>
        (text) =>
          signs.includes(text) || !crosses.includes(text),
    ),
    ...pitches.map(
      (pitch): CrossRule =>
        (_, offset) =>
          offset % pitch !== 0,
    ),
  ];
}

/** The rule that fits the lines which surely are rows, or else the one that comes nearest. */
function likeliestRule(sure: readonly MarkedLine[]): CrossRule {
  const tried = crossRules(sure).map((rule) => {
    const rows = sure.map((line) => splitRow(line, rule));
    return { rule, rows, faults: countFaultyRows(rows) };
  });
  const fitting = tried.filter(({ faults }) => faults === 0);
  const even = fitting.find(({ rows }) => pitchOf(rows) !== undefined);
  if (even) return even.rule;
  if (new Set(fitting.map(({ rows }) => JSON.stringify(rows))).size > 1)
    throw badText(sure[0].line, 'crossOrSign');
  return tried.reduce((best, each) => (each.faults < best.faults ? each : best)).rule;
}

/** The signs on a line between two rows. Where dashes stand for the other cells, counting gives their columns. */
function signsOn({ marks }: MarkedLine, width: number): Mark[] {
  const isCounted =
    marks.length === width &&
    marks.some(isBorder) &&
    marks.every(({ text, at }, index) => text !== '+' && marks[index + 1]?.at !== at + 1);
  return marks
    .map((mark, column) => (isCounted ? { ...mark, column } : mark))
    .filter((mark) => !isBorder(mark));
}

/** The rows of a grid, and the signs on its other lines. A row of the wrong length is refused. */
export function rowsAndSignLines(lines: readonly MarkedLine[]): {
  rows: SignedRow[];
  signLines: MarkedLine[];
} {
  const sure = lines.filter(({ marks }) => marks.some(isSureCell));
  const rule = likeliestRule(sure);
  const sureRows = sure.map((line) => splitRow(line, rule));
  const cells = sureRows.flatMap((row) => row.cells.map(({ text }) => text));
  const counts = byFrequency(cells);
  const isThirdSymbol = counts.size > 2 && !cells.some(isEmptyMark);
  const empties = [...counts]
    .filter(
      ([text, count]) =>
        text === '*' || text === '-' || isThirdSymbol || count > cells.length * MOST_OF_ONE_KIND,
    )
    .map(([text]) => text);
  const width = commonLength(sureRows.map((row) => row.cells.length));
  const isRow = (line: MarkedLine): boolean => {
    const { marks } = line;
    if (marks.some(isSureCell)) return true;
    // Dashes with nothing between them are a border, unless they are just as many as a row's cells.
    const isBorderLine = marks.some((mark, at) => isBorder(mark) && marks[at + 1]?.at === mark.at + 1);
    if (isBorderLine && !line.fields && marks.length !== width) return false;
    return marks.some(({ text }) => empties.includes(text));
  };
  const rows = lines.filter(isRow).map((line) => splitRow(line, rule));
  for (const row of rows) {
    if (hasStraySign(row)) throw badText(row.line, 'straySign');
    if (row.cells.length !== width) throw badText(row.line, 'rowLength', row.cells.length, width);
  }
  const signLines = lines
    .filter((line) => !isRow(line))
    .map((line) => ({ ...line, marks: signsOn(line, width) }));
  return { rows, signLines };
}

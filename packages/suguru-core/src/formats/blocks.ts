import {
  atLine,
  badText,
  commonLength,
  dropColumns,
  filledLength,
  fitsSize,
  isBlankRow,
  isEmptyMark,
  leftMargin,
  tryReadings,
  readCellTable,
  rowsOfWidth,
  wrongSize,
  type Block,
  type Row,
  type CellTable,
  type TextLine,
} from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import { puzzleOfRows } from './givens';
import { regionsOfLabels } from './labels';
import { frameOf } from './sides';

/** One way to part the rows. The givens may still have rows of padding around them. */
interface Parting {
  labels: Row[];
  givens: Row[];
}

const NO_REGIONS =
  'A Suguru needs its regions too. Under the givens, leave a blank line and add a block of the same shape with a label for each cell\'s region, such as "A A B B".';

const holdsCells = (row: Row): boolean => !isBlankRow(row);

function withoutPadding(rows: readonly Row[]): Row[] {
  return rows.slice(rows.findIndex(holdsCells), rows.findLastIndex(holdsCells) + 1);
}

function partingsOfTwo(first: Block, second: Block): Parting[] {
  const named = (labels: Block, givens: Block): boolean =>
    /^\W*regions?\W*$/i.test(labels.heading) || /^\W*(values|givens)\W*$/i.test(givens.heading);
  return [
    [first, second],
    [second, first],
  ]
    .filter(([labels, givens]) => named(labels, givens) || !named(givens, labels))
    .map(([labels, givens]) => ({ labels: withoutPadding(labels.rows), givens: givens.rows }));
}

/** The labels are the first or last rows up to a row of empty fields or, under a size line, either half. */
function partingsOfOne(rows: readonly Row[], { size }: CellTable): Parting[] {
  const [start, end] = [rows.findIndex(holdsCells), rows.findLastIndex(holdsCells) + 1];
  const firstGap = rows.findIndex((row, index) => index > start && isBlankRow(row));
  const lastGap = rows.findLastIndex((row, index) => index < end && isBlankRow(row));
  const [upper, lower] = [rows.slice(0, rows.length / 2), rows.slice(rows.length / 2)];
  const halves = [
    { labels: upper, givens: lower },
    { labels: lower, givens: upper },
  ];
  return [
    ...(size?.padded === false || (size && size.sides[0] > 9) ? halves : []),
    ...(firstGap < 0 ? [] : [{ labels: rows.slice(start, firstGap), givens: rows.slice(firstGap + 1) }]),
    ...(lastGap < 0 ? [] : [{ labels: rows.slice(lastGap + 1, end), givens: rows.slice(0, lastGap) }]),
  ];
}

/** The share of the supposed labels that would be empty as givens; in real labels it is small. */
function emptyShare({ labels, givens }: Parting): number {
  const rows = [...labels, ...givens];
  const [left, right] = [leftMargin(rows), Math.max(...rows.map(({ cells }) => filledLength(cells)))];
  const cells = labels.flatMap((row) => row.cells.slice(left, right));
  return cells.filter((cell) => isEmptyMark(cell) || cell === '0').length / cells.length;
}

/** The `height` rows of givens, if only rows of padding are left over and there is one way to drop them. */
function givensOfHeight(rows: readonly Row[], height: number): Row[] {
  const [start, end] = [rows.findIndex(holdsCells), rows.findLastIndex(holdsCells) + 1];
  if (rows.length < height || end - start > height) {
    const count = rows.length < height ? rows.length : end - start;
    throw badText(
      rows[0].line,
      `The givens that start here have ${count} rows, but the regions have ${height}.`,
    );
  }
  const first = Math.max(0, end - height);
  if (start >= 0 && first < Math.min(start, rows.length - height)) {
    throw badText(
      rows[0].line,
      'The empty rows around the givens may be cells or padding. Write "." in empty cells, or remove the padding.',
      'AMBIGUOUS_TEXT',
    );
  }
  return rows.slice(first, first + height);
}

function readParting(parting: Parting, { size }: CellTable): Puzzle {
  const left = leftMargin([...parting.labels, ...parting.givens]);
  const labelRows = dropColumns(parting.labels, left);
  const width = commonLength(labelRows.map(({ cells }) => filledLength(cells)));
  const labels = rowsOfWidth(labelRows, width);
  if (size && !fitsSize(size, width, labels.length)) throw wrongSize(size, width, labels.length);
  const givens = rowsOfWidth(givensOfHeight(dropColumns(parting.givens, left), labels.length), width);
  atLine(labels[0].line, () => frameOf(width, labels.length));
  return puzzleOfRows(givens, regionsOfLabels(labels), labels);
}

function puzzleOfTable(table: CellTable): Puzzle {
  const [first, second, third] = table.blocks;
  if (third)
    throw badText(third.rows[0].line, 'A third block starts here. A Suguru has two: givens and regions.');
  const partings = (second ? partingsOfTwo(first, second) : partingsOfOne(first.rows, table))
    .filter(({ labels, givens }) => labels.length > 1 && givens.length > 0)
    .sort((one, other) => emptyShare(one) - emptyShare(other));
  const { puzzles, refusals } = tryReadings(partings, (parting) => readParting(parting, table));
  const { line } = first.rows[0];
  if (puzzles.length === 1) return puzzles[0];
  if (puzzles.length === 0) {
    // A block with so many gaps was never meant as labels.
    throw partings.length > 0 && emptyShare(partings[0]) < 1 / 3 ? refusals[0] : badText(line, NO_REGIONS);
  }
  throw badText(
    line,
    'Either block may be the regions. Put a line with the word "regions" above the one that is.',
    'AMBIGUOUS_TEXT',
  );
}

/** Reads a block of givens and a block of region labels, in either order. */
export function readBlocks(lines: readonly TextLine[]): Puzzle {
  return readCellTable(lines, puzzleOfTable);
}

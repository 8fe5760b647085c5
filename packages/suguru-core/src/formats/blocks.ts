import { cellName } from '@puzzles/grid';
import {
  atLine,
  badText,
  commonLength,
  connectRegions,
  dropColumns,
  filledLength,
  fitsSize,
  isBlankRow,
  isEmptyMark,
  leftMargin,
  quote,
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
import { puzzleOfRows } from './rows';
import { checkedDimensions } from './borders';

/**
 * One way to split the rows into region labels and givens. The givens may still have rows of padding around
 * them.
 */
interface Split {
  labels: Row[];
  givens: Row[];
}

const NO_REGIONS =
  'A Suguru needs its regions too. Under the givens, leave a blank line and add a block of the same shape with a label for each cell\'s region, such as "A A B B".';

const holdsCells = (row: Row): boolean => !isBlankRow(row);

function withoutPadding(rows: readonly Row[]): Row[] {
  return rows.slice(rows.findIndex(holdsCells), rows.findLastIndex(holdsCells) + 1);
}

function splitsOfTwoBlocks(first: Block, second: Block): Split[] {
  const named = (labels: Block, givens: Block): boolean =>
    /^\W*regions?\W*$/i.test(labels.heading) || /^\W*(values|givens)\W*$/i.test(givens.heading);
  return [
    [first, second],
    [second, first],
  ]
    .filter(([labels, givens]) => named(labels, givens) || !named(givens, labels))
    .map(([labels, givens]) => ({ labels: withoutPadding(labels.rows), givens: givens.rows }));
}

/**
 * The ways to split one block into labels and givens: at its first or last row of empty fields, or in half if
 * a size is stated.
 */
function splitsOfOneBlock(rows: readonly Row[], { size }: CellTable): Split[] {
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

/** The share of the labels that look like empty cells. If it is large, they are probably the givens. */
function emptyShare({ labels, givens }: Split): number {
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

/**
 * The regions that a rectangle of labels shows. Cells of one label that are not connected are separate
 * regions.
 */
function readLabels(rows: readonly Row[]): number[] {
  const width = rows[0].cells.length;
  const labels = rows.flatMap(({ line, cells }, row) =>
    cells.map((label, column) => {
      if (/^[\p{L}\d]+$/u.test(label)) return label;
      const name = cellName(row * width + column, width);
      throw badText(
        line,
        isEmptyMark(label)
          ? `${name} has no region label.`
          : `A region label is letters or digits, not ${quote(label)}.`,
      );
    }),
  );
  const connect = (names: readonly string[]): number[] =>
    connectRegions(width, rows.length, (cell, other) => names[cell] === names[other]);
  const folded = labels.map((label) => label.toUpperCase());
  // Case is ignored, unless all 26 letters are used: then `a` and `A` may be meant as two regions.
  const exact = connect(labels);
  const outOfLetters = new Set(folded.filter((label) => /^[A-Z]$/.test(label))).size === 26;
  return outOfLetters && new Set(exact).size === new Set(labels).size ? exact : connect(folded);
}

function readSplit(split: Split, { size }: CellTable): Puzzle {
  const left = leftMargin([...split.labels, ...split.givens]);
  const labelRows = dropColumns(split.labels, left);
  const width = commonLength(labelRows.map(({ cells }) => filledLength(cells)));
  const labels = rowsOfWidth(labelRows, width);
  if (size && !fitsSize(size, width, labels.length)) throw wrongSize(size, width, labels.length);
  const givens = rowsOfWidth(givensOfHeight(dropColumns(split.givens, left), labels.length), width);
  atLine(labels[0].line, () => checkedDimensions(width, labels.length));
  return puzzleOfRows(givens, readLabels(labels), labels);
}

function puzzleOfTable(table: CellTable): Puzzle {
  const [first, second, third] = table.blocks;
  if (third)
    throw badText(third.rows[0].line, 'A third block starts here. A Suguru has two: givens and regions.');
  const splits = (second ? splitsOfTwoBlocks(first, second) : splitsOfOneBlock(first.rows, table))
    .filter(({ labels, givens }) => labels.length > 1 && givens.length > 0)
    .sort((one, other) => emptyShare(one) - emptyShare(other));
  const { puzzles, refusals } = tryReadings(splits, (split) => readSplit(split, table));
  const { line } = first.rows[0];
  if (puzzles.length === 1) return puzzles[0];
  if (puzzles.length === 0) {
    // A block with this many empty cells cannot be the labels, so say that the regions are missing.
    throw splits.length > 0 && emptyShare(splits[0]) < 1 / 3 ? refusals[0] : badText(line, NO_REGIONS);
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

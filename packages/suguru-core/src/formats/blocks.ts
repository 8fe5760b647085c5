// A Suguru as a block of givens and a block of region labels.
import {
  badText,
  byFrequency,
  checkSides,
  checkStatedSize,
  commonLength,
  dropColumns,
  filledLength,
  isBlankRow,
  leftMargin,
  rowsOfWidth,
  tryReadings,
  type Block,
  type CellTable,
  type Row,
} from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import { isEmptyGiven, puzzleOfRows, readLabels } from './rows';

/**
 * One way to split the rows into region labels and givens. The givens may still have rows of padding around
 * them.
 */
interface Split {
  labels: Row[];
  givens: Row[];
}

/** A Takuzu that is printed with its solution has at least this many cells. */
const SMALLEST_TAKUZU = 16;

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
  return cells.filter((cell) => isEmptyGiven(cell) || cell === 'x').length / cells.length;
}

/** The `height` rows of givens, if only rows of padding are left over and there is one way to drop them. */
function givensOfHeight(rows: readonly Row[], height: number): Row[] {
  const [start, end] = [rows.findIndex(holdsCells), rows.findLastIndex(holdsCells) + 1];
  if (rows.length < height || end - start > height) {
    const count = rows.length < height ? rows.length : end - start;
    throw badText(rows[0].line, 'blockHeights', count, height);
  }
  const first = Math.max(0, end - height);
  if (start >= 0 && first < Math.min(start, rows.length - height)) {
    throw badText(rows[0].line, 'padding');
  }
  return rows.slice(first, first + height);
}

/**
 * Whether the blocks could as well be a Takuzu with its solution, or two of them: nothing is above 2, apart
 * from a typing error in a block of two symbols.
 */
function mayBeTakuzu(labels: readonly Row[], givens: readonly Row[]): boolean {
  const isTakuzuCell = (cell: string): boolean => isEmptyGiven(cell) || /^[12]$/.test(cell);
  if (!givens.every((row) => row.cells.every(isTakuzuCell))) return false;
  const cells = labels.flatMap((row) => row.cells);
  const common = [...byFrequency(cells)].filter(([, count]) => count > 1).map(([label]) => label);
  const fitsTakuzu = cells.every(isTakuzuCell) || (common.length === 2 && common.every(isTakuzuCell));
  return cells.length >= SMALLEST_TAKUZU && fitsTakuzu;
}

function readSplit(split: Split, { size, blocks }: CellTable): Puzzle {
  const left = leftMargin([...split.labels, ...split.givens]);
  const labelRows = dropColumns(split.labels, left);
  const width = commonLength(labelRows.map(({ cells }) => filledLength(cells)));
  const labels = rowsOfWidth(labelRows, width);
  checkStatedSize(size, width, labels.length);
  const givens = rowsOfWidth(givensOfHeight(dropColumns(split.givens, left), labels.length), width);
  checkSides(width, labels.length, labels[0].line);
  const isNamed = blocks.some(({ heading }) => /region|suguru|tectonic/i.test(heading));
  if (!isNamed && mayBeTakuzu(labels, givens)) throw badText(labels[0].line, 'takuzuBlocks');
  return puzzleOfRows(givens, readLabels(labels), labels);
}

/** The ways to split a table's first two blocks into labels and givens, the likeliest first. */
export function splitsOf(table: CellTable): Split[] {
  const [first, second] = table.blocks;
  return (second ? splitsOfTwoBlocks(first, second) : splitsOfOneBlock(first.rows, table))
    .filter(({ labels, givens }) => labels.length > 1 && givens.length > 0)
    .sort((one, other) => emptyShare(one) - emptyShare(other));
}

/** Reads a block of givens and a block of region labels, in either order. */
export function readBlocks(table: CellTable): Puzzle {
  const [first, second, third] = table.blocks;
  if (third) {
    // If two blocks together are as high as the other, they are one block with a gap in it.
    const [above, middle, below] = table.blocks.map(({ rows }) => rows.length);
    if (above + middle === below) throw badText(second.rows[0].line, 'secondGrid');
    throw badText(third.rows[0].line, middle + below === above ? 'secondGrid' : 'thirdBlock');
  }
  const { puzzles, refusals } = tryReadings(splitsOf(table), (split) => readSplit(split, table));
  if (puzzles.length === 1) return puzzles[0];
  if (second && puzzles.length === 0) {
    // A sheet's two blocks are parted by empty fields, so a blank line there is a gap inside one of them.
    const closed = splitsOf({ ...table, blocks: [{ ...first, rows: [...first.rows, ...second.rows] }] });
    if (tryReadings(closed, (split) => readSplit(split, table)).puzzles.length > 0)
      throw badText(second.rows[0].line, 'secondGrid');
  }
  const { line } = first.rows[0];
  throw puzzles.length > 1 ? badText(line, 'eitherBlock') : (refusals[0] ?? badText(line, 'needsRegions'));
}

// The ways to write a Suguru as a table of cells, and the halves of one that are not enough.
import { READ_SIDES } from '@puzzles/grid';
import {
  badText,
  byFrequency,
  checkSides,
  checkStatedSize,
  commonLength,
  filledLength,
  isBlankRow,
  MAX_REGION_SIZE,
  rowsOfWidth,
  type CellTable,
  type Row,
  type TableForm,
} from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import { readBlocks, splitsOf } from './blocks';
import { isEmptyGiven, isHole, isLabel, puzzleOfRows, readLabels } from './rows';

/** A form recognises itself if this share of the cells fit it, which leaves room for typing errors. */
const MOST = 0.8;
/** A region's letters and then the given, if any. */
const LABELLED_CELL = /^([a-z]{1,2})([\d.]?)$/i;

const isDigit = (cell: string): boolean => /^[1-9]$/.test(cell);

const rowsIn = ({ blocks }: CellTable): Row[] => blocks.flatMap(({ rows }) => rows);

/** The cells without trailing empty fields. `concat` is several times as fast here as `flatMap`. */
function cellsIn(rows: readonly Row[]): string[] {
  return ([] as string[]).concat(...rows.map(({ cells }) => cells.slice(0, filledLength(cells))));
}

function mostAre<Item>(items: readonly Item[], fits: (item: Item) => boolean): boolean {
  return items.length > 0 && items.filter(fits).length >= items.length * MOST;
}

/** The cells that have the same text as the one to their right or below them. */
function cellsLikeANeighbour(rows: readonly Row[]): string[] {
  return rows.flatMap(({ cells }, row) =>
    cells.filter((cell, column) => cell === cells[column + 1] || cell === rows[row + 1]?.cells[column]),
  );
}

function isBoardShaped(rows: readonly Row[]): boolean {
  const width = commonLength(rows.map(({ cells }) => cells.length));
  const uneven = rows.filter(({ cells }) => cells.length !== width);
  const sides = [width, rows.length];
  return (
    sides.every((side) => side >= READ_SIDES.min && side <= READ_SIDES.max) &&
    uneven.length * 2 <= rows.length
  );
}

/** Whether rows are full of short labels that form patches, none of which covers most of the board. */
function areLabels(all: readonly Row[]): boolean {
  const rows = all.filter((row) => !isBlankRow(row));
  const cells = cellsIn(rows).filter((cell) => cell !== '');
  if (!isBoardShaped(rows) || !mostAre(cells, (cell) => cell.length <= 3 && isLabel(cell))) return false;
  const [commonest] = byFrequency(cells).values();
  const inPatches = cellsLikeANeighbour(rows).filter(isLabel).length;
  // A long, narrow table is likelier a list of cells.
  if (rows.length > rows[0].cells.length * 3) return false;
  return commonest <= Math.max(MAX_REGION_SIZE, cells.length / 2) && inPatches * 3 >= cells.length;
}

/** Whether rows are digits and empty cells, with one above 1 and hardly any next to its like. */
function areGivens(rows: readonly Row[]): boolean {
  if (!rows.some(({ cells }) => cells.some((cell) => /^[2-9]$/.test(cell)))) return false;
  const filled = cellsIn(rows).filter((cell) => !isEmptyGiven(cell));
  const touching = cellsLikeANeighbour(rows).filter(isDigit);
  return isBoardShaped(rows) && mostAre(filled, isDigit) && touching.length * 8 <= filled.length;
}

/** Whether a table has a block of labels and another block. Beside givens, the labels may be of any pattern. */
function hasTwoBlocks(table: CellTable): boolean {
  const { blocks } = table;
  if (blocks.length > 1 && blocks.some(({ heading, rows }) => /region/i.test(heading) || areLabels(rows)))
    return true;
  return splitsOf(table).some(({ labels, givens }) => {
    if (areLabels(labels)) return !areLabels(givens);
    const isFull = isBoardShaped(labels) && mostAre(cellsIn(labels), (cell) => isLabel(cell) && cell !== '0');
    const hasPatches = cellsLikeANeighbour(labels).length * 4 > cellsIn(labels).length;
    return isFull && hasPatches && mostAre(cellsIn(givens), (cell) => isEmptyGiven(cell) || isDigit(cell));
  });
}

/** Cells such as `A3` and `B`. Where all have a digit, or neighbours share one, it is part of the label. */
function hasLabelledCells({ blocks: [{ rows }, second] }: CellTable): boolean {
  if (second || !rows.some(({ cells }) => cells.some((cell) => cell.length > 1))) return false;
  const cells = cellsIn(rows);
  const hasGiven = (cell: string): boolean => /[1-9]$/.test(cell);
  if (!mostAre(cells, (cell) => LABELLED_CELL.test(cell))) return false;
  const givens = cells.filter((cell) => LABELLED_CELL.test(cell) && hasGiven(cell));
  return givens.length > 0 && !cells.every(hasGiven) && !cellsLikeANeighbour(rows).some(hasGiven);
}

const labelledCells: TableForm<Puzzle> = {
  recognises: hasLabelledCells,
  read(table) {
    const { blocks, size } = table;
    const [{ line }] = blocks[0].rows;
    if (!hasLabelledCells(table)) throw badText(line, 'needsGivens');
    const width = commonLength(blocks[0].rows.map(({ cells }) => filledLength(cells)));
    const rows = rowsOfWidth(blocks[0].rows, width);
    checkStatedSize(size, width, rows.length);
    checkSides(width, rows.length, line);
    const [labels, givens] = [1, 2].map((part) =>
      rows.map((row) => ({
        ...row,
        cells: row.cells.map((cell) => LABELLED_CELL.exec(cell)?.[part] ?? cell),
      })),
    );
    return puzzleOfRows(givens, readLabels(labels));
  },
};

/** The forms in the order in which they are asked. */
export const TABLE_FORMS: readonly TableForm<Puzzle>[] = [
  { recognises: hasTwoBlocks, read: readBlocks },
  labelledCells,
  {
    recognises: (table) => isBoardShaped(rowsIn(table)) && cellsIn(rowsIn(table)).some(isHole),
    fault: ['holes'],
  },
  { recognises: ({ blocks }) => blocks.every(({ rows }) => areGivens(rows)), fault: ['needsRegions'] },
  { recognises: (table) => areLabels(rowsIn(table)), fault: ['needsGivens'] },
];

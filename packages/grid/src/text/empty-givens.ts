import { filledLength, isBlankRow } from './fields';
import { cleanText } from './lines';
import { commonLength, dropColumns, leftMargin, rowsOfWidth } from './rectangle';
import { readCellTable, type CellTable } from './table';

function asTwoBlocks({ blocks }: CellTable): string {
  const filled = blocks.flatMap(({ rows }) => rows).filter((row) => !isBlankRow(row));
  const inside = dropColumns(filled, leftMargin(filled));
  const rows = rowsOfWidth(inside, commonLength(inside.map(({ cells }) => filledLength(cells))));
  const labels = rows.map(({ cells }) => cells.join(','));
  const givens = rows.map(({ cells }) => cells.map(() => '.').join(','));
  return ['regions', ...labels, '', 'values', ...givens].join('\n');
}

/** A text that is only a Suguru's region labels, written again with a block of empty givens so that it parses. */
export function withEmptyGivens(labels: string): string {
  return readCellTable(cleanText(labels).lines, [{ recognises: () => true, read: asTwoBlocks }]) ?? labels;
}

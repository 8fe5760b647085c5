import { cellName } from '@puzzles/grid';
import { connectRegions, badText, isEmptyMark, quote, type Row } from '@puzzles/grid/internal';

/** The regions that a rectangle of labels shows. Cells of one label that are not connected are apart. */
export function regionsOfLabels(rows: readonly Row[]): number[] {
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
  // Whoever ran out of letters and went on in the other case means `a` and `A` as two regions.
  const exact = connect(labels);
  const outOfLetters = new Set(folded.filter((label) => /^[A-Z]$/.test(label))).size === 26;
  return outOfLetters && new Set(exact).size === new Set(labels).size ? exact : connect(folded);
}

// Dots on a line between two rows, as in `= . x .`. They make the line look like a row, so each reading here is
// only a guess, which the shape of the grid must confirm.
import { isEmptyMark, mayBeSign } from '@puzzles/grid/internal';
import type { Mark, MarkedLine } from './marks';

const isFiller = ({ text }: Mark): boolean => isEmptyMark(text) && text !== '-' && !mayBeSign(text);

const hasOnlyFillersAndSigns = ({ marks }: MarkedLine): boolean =>
  marks.some(isFiller) && marks.every((mark) => isFiller(mark) || mayBeSign(mark.text));

/** The line with dashes for its dots. A line of dashes and signs counts as a row only if dashes mark empty cells. */
const withDashes = (line: MarkedLine): MarkedLine => ({
  ...line,
  marks: line.marks.map((mark) => (isFiller(mark) ? { ...mark, text: '-' } : mark)),
});

/** The lines with dashes for the dots of every second one, if rows and such lines take turns throughout. */
export function withAlternateFillers(lines: readonly MarkedLine[]): MarkedLine[] | null {
  const takeTurns = lines.every(
    (line, at) => at === 0 || (line.blanks === 0 && (at % 2 === 0 || hasOnlyFillersAndSigns(line))),
  );
  return takeTurns && lines.length % 2 === 1
    ? lines.map((line, at) => (at % 2 ? withDashes(line) : line))
    : null;
}

/** The lines that have a sign or a dot for each cell of the first row, and so too few cells for a row. */
export function filledSignLines(lines: readonly MarkedLine[]): MarkedLine[] {
  const width = lines[0]?.marks.filter(({ text }) => !mayBeSign(text)).length;
  return lines
    .slice(1, -1)
    .filter(
      (line) => line.marks.length === width && hasOnlyFillersAndSigns(line) && !line.marks.every(isFiller),
    );
}

/** The lines with dashes for the dots of those that have too few cells for a row, if there are any. */
export function withSignLineFillers(lines: readonly MarkedLine[]): MarkedLine[] | null {
  const filled = filledSignLines(lines);
  return filled.length > 0 ? lines.map((line) => (filled.includes(line) ? withDashes(line) : line)) : null;
}

// A date or number must never stand for two puzzles without the user knowing.
import type { Row } from './manifest';

/** The date or number of a file. `0999.svg` and `999.pdf` have the same. */
function nameOf({ file }: Row): string {
  return file.replace(/^0+(?=\d+\.)|\.\w+$/g, '');
}

/** The rows of `others` whose date or number stands for another puzzle in `rows`. */
export function clashing(others: readonly Row[], rows: readonly Row[]): Row[] {
  const codes = new Map(rows.map((row) => [nameOf(row), row.code]));
  return others.filter((other) => (codes.get(nameOf(other)) ?? other.code) !== other.code);
}

const MOST_NAMED = 3;

/** Files for a message, as in "001.svg, 002.svg, 003.svg and 4 more". */
export function listOfFiles(files: readonly string[]): string {
  const more = files.length - MOST_NAMED;
  return files.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

// The list of a folder's puzzles, as CSV.
import { LEVELS } from '@puzzles/games';
import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { isDeepStrictEqual } from 'node:util';
import { BEYOND_EXPERT } from '../words';

/** One puzzle. `file` is its picture, and `date` is empty unless it is a daily. */
export type Row = Record<'file' | 'date' | 'code' | 'level' | 'stars', string>;

/** No field holds a user's text or starts with a sign, so none can be a formula or a path out of the folder. */
const FIELDS: Record<keyof Row, RegExp> = {
  file: /^(\d{3,}|\d{4}-\d\d-\d\d)\.(svg|pdf)$/,
  date: /^(\d{4}-\d\d-\d\d)?$/,
  code: /^[A-Z][A-Za-z\d]+$/,
  level: new RegExp(`^(${[...LEVELS, BEYOND_EXPERT].join('|')})$`),
  stars: /^[1-7]$/,
};
const COLUMNS = Object.keys(FIELDS) as (keyof Row)[];
/** The last column follows from the first, so a row does not hold it. */
const HEADER = [...COLUMNS, 'solution'];

/** The file of the solution to the puzzle in `file`. */
export function solutionFile(file: string): string {
  return file.replace('.', '-solution.');
}

/** The manifest of these rows, in the order of their dates or numbers. */
export function formatManifest(rows: readonly Row[]): string {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const inOrder = [...rows].sort((one, other) => compare(one.file, other.file));
  return stringify(
    inOrder.map((row) => ({ ...row, solution: solutionFile(row.file) })),
    { header: true, columns: HEADER },
  );
}

/** The rows of a manifest, or `null` if it holds anything that the command does not write. */
export function parseManifest(file: Buffer): Row[] | null {
  try {
    const options = { bom: true, skip_empty_lines: true };
    // Another program's table may be too large to parse whole, so the header is read first.
    const [header] = parse(file, { ...options, to: 1 });
    if (!isDeepStrictEqual(header, HEADER)) return null;
    const [, ...records] = parse(file, options);
    if (records.some((record) => record.at(-1) !== solutionFile(record[0]))) return null;
    const rows = records.map(([file, date, code, level, stars]) => ({ file, date, code, level, stars }));
    return rows.every((row) => COLUMNS.every((column) => FIELDS[column].test(row[column]))) ? rows : null;
  } catch (error) {
    if (error instanceof CsvError) return null;
    throw error;
  }
}
